// Known objects must get their known periods, speeds and apgcodes.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

struct Object {
  std::string rule;
  std::string body;
  int period;
  Offset displacement;
  std::string speed;
  std::string apgcode;
};

std::vector<Object> knownObjects() {
  return {
      {"B3/S23", "2o$2o!", 1, {}, "", "xs4_33"},
      {"B3/S23", "3o!", 2, {}, "", "xp2_7"},
      {"B3/S23", kGlider, 4, {1, 1, 0}, "c/4", "xq4_153"},
      {"LifeHistory", kGlider, 4, {1, 1, 0}, "c/4", "xq4_153"},
      {"B3/S23", "bo2bo$o$o3bo$4o!", 4, {-2, 0, 0}, "c/2", "xq4_6frc"},
      {"B3/S23", "2bo4bo$2ob4ob2o$2bo4bo!", 15, {}, "", "xp15_4r4z4r4"},
      {"B2/S34H", "2o!", 2},
      {"B2/S34H", "2o$obo$b2o!", 3},
      {"B2/S34H", "2o$obo!", 4},
      {"B2/S34H", "4bo$ob2o$b3o$3o$bobo!", 5},
      {"B2/S34H", "o2$bo$b2o$2bo$2b2o$3bo$3b2o$3bobo$2b6o$b3o3b3o$b2o6b2o$o11bo!", 10},
      {"B2/S34H", "o2$bo2$bobo$o4bo!", 12},
      {"B2/S34H", "3bo$b2o$obo$bo!", 48},
      {"B245/S3H", "obo$4bo$2bo$bo2bobo$3bo$5bo!", 10, {0, -2, 0}, "c/5"},
      {"B2o/S2m34H", "o$o$o2bo$o$bo!", 4, {-2, 0, 0}, "c/2"},
      {"3D4,5/5", "o2bo$o2bo$b2o/b2o$b2o!", 4, {0, 1, 1}, "c/4"},
      {"3D5..7/6", "bo$2bo$3o/bo$2bo$3o!", 4, {1, 1, 0}, "c/4"},
      {"3D4/4", "o$2o/2o!", 1},
      {"3D4/4", "2o$o/o$bo!", 1},
      {"3D4/4", "2o/$2o!", 2},
      {"3D4/4", "3o2$3o!", 3},
      {"3D4/4", "b2o$o2bo$o2bo$o2bo$b2o2/b2o2$o2bo2$b2o/2$b2o!", 4},
      {"3D4/4", "2o3$2o/$2o$2o!", 1, {0, 0, 1}, "c"},
      {"3D4/4", "2o$2o2/$2bo$bo!", 2, {0, 0, -2}, "c"},
      {"3D4/4", "o2$bo/o2$o2$b2o/bo2$3bo2$b2o/2$2bo!", 4, {0, 4, 0}, "c"},
      {"3D4/4", "$bo$3o$bo/b2o$o4$3bo$b2o$2bo/b2o$3bo4$o$b2o$bo/$2bo$b3o$2bo!", 8, {0, -8, 0}, "c"},
  };
}

std::unique_ptr<Board> open(const Object& object, Algorithm algorithm = Algorithm::Auto) {
  return boardOf(object.rule.starts_with("3D") ? rle3(object.body, object.rule) : object.body, object.rule,
                 algorithm);
}

TEST(Identify, KnownObjectsComeBackAfterWholePeriods) {
  for (const Object& object : knownObjects()) {
    if (object.rule == "LifeHistory") continue;
    for (const Algorithm algorithm : kAlgorithms) {
      const auto board = open(object, algorithm);
      const reference::World start = worldOf(*board);
      const int periodBits = algorithm == Algorithm::Tiles ? 7 : 100;
      board->advance(BigInt(object.period) << periodBits);
      Point moved = toPoint(object.displacement);
      for (BigInt& distance : moved) distance = distance << periodBits;
      EXPECT_EQ(worldOf(*board, moved), start) << object.body;
      EXPECT_EQ(board->get(moved + toPoint(start.begin()->first)), 1) << object.body;
    }
  }
}

TEST(Identify, NamesEachKnownObjectAndLeavesItAlone) {
  for (const Object& object : knownObjects()) {
    SCOPED_TRACE(object.body);
    const auto board = open(object);
    const std::string before = board->save("rle");
    const Identity identity = board->identify(100);
    const auto resting = object.period == 1 ? Identity::kStillLife : Identity::kOscillator;
    EXPECT_EQ(identity.kind, object.speed.empty() ? resting : Identity::kSpaceship);
    EXPECT_EQ(identity.period, object.period);
    EXPECT_EQ(identity.displacement, object.displacement);
    EXPECT_EQ(identity.speed, object.speed);
    EXPECT_TRUE(object.apgcode.empty() || identity.apgcode == object.apgcode) << identity.apgcode;
    // In 2D, an apgcode opens as the object that it names.
    if (board->rule().dimensions() == 2) {
      const Identity named = boardOf(identity.apgcode, object.rule)->identify(100);
      EXPECT_EQ(named.period, object.period);
      EXPECT_EQ(named.apgcode, identity.apgcode);
    }
    EXPECT_EQ(board->save("rle"), before);
  }
}

TEST(Identify, DoesNotGuess) {
  EXPECT_EQ(boardOf("")->identify(100).kind, Identity::kEmpty);
  for (const char* body : {"o!", "2o$o!", kRPentomino, kGosperGun}) {
    EXPECT_EQ(boardOf(body)->identify(200).kind, Identity::kUnknown) << body;
  }
  EXPECT_EQ(boardOf(kGlider, "zombies")->identify(50).kind, Identity::kUnknown);
}

}  // namespace
}  // namespace vivarium
