// Changes of rule, snapshots, and the limits of space and time.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

TEST(Board, RuleChangesKeepEachCellInTheNearestState) {
  const auto statesUnder = [](const char* rule) {
    // Colour 2, a corpse, and a zombie of colour 3.
    const auto board = boardOf("x = 3, y = 1\nCIM!", "zombies+colours");
    board->setRule(rule);
    return std::vector{board->get({0, 0, 0}), board->get({1, 0, 0}), board->get({2, 0, 0})};
  };
  EXPECT_EQ(statesUnder("3d+zombies+colours"), (std::vector{3, 9, 13}));
  EXPECT_EQ(statesUnder("hex+colours"), (std::vector{3, 0, 4}));
  EXPECT_EQ(statesUnder("zombies"), (std::vector{1, 2, 3}));
  EXPECT_EQ(statesUnder("345/2/4"), (std::vector{1, 0, 1}));
}

TEST(Board, RuleChangesDropCellsOnlyWhenAsked) {
  std::mt19937 random(2);
  const reference::World solid = randomWorld(reference::ruleOf("3d"), random, 30, 10);
  for (const int64_t plane : {solid.begin()->first[2], solid.rbegin()->first[2], int64_t{1000}}) {
    const auto board = boardOf("", "3d");
    put(*board, solid);
    EXPECT_EQ(errorCodeOf([&] { board->setRule("life"); }), "BAD_RULE");
    EXPECT_TRUE(worldOf(*board) == solid);

    reference::World flat;
    for (const auto& [cell, state] : solid) {
      if (cell[2] == plane) flat[{cell[0], cell[1], 0}] = state;
    }
    board->setRule("life", plane);
    EXPECT_TRUE(worldOf(*board) == flat);
    board->setRule("3d");
    EXPECT_TRUE(worldOf(*board) == flat);
  }
}

TEST(Board, SnapshotsBringBackCellsRuleAndGeneration) {
  const auto board = boardOf(kRPentomino);
  std::vector<std::pair<Board::SnapshotId, std::string>> moments;
  for (const char* rule : {"life", "life", "hex", "zombies", "3d+zombies"}) {
    board->setRule(rule);
    board->advance(7);
    moments.emplace_back(board->snapshot(), board->save("rle"));
  }
  for (const auto& [snapshot, text] : moments) {
    board->restore(snapshot);
    EXPECT_EQ(board->save("rle"), text);
    board->advance(3);
  }
  board->release(moments[0].first);
  EXPECT_EQ(errorCodeOf([&] { board->restore(moments[0].first); }), "BAD_ARGUMENT");
}

TEST(Board, AGliderFarAwayCanBeFoundDrawnEditedSteppedAndSaved) {
  for (const int exponent : {30, 300}) {
    const auto board = boardOf(kGlider);
    const reference::World start = worldOf(*board);
    board->advance(powerOfTen(exponent));
    const Point corner = diagonal(powerOfTen(exponent) >> 2, 2);
    EXPECT_EQ(board->bounds(), (Box{corner, corner + diagonal(2, 2)}));
    EXPECT_EQ(board->render({2, 0, corner[0], corner[1], 0, 3, 3}).states,
              (std::vector<uint8_t>{0, 1, 0, 0, 0, 1, 1, 1, 1}));

    put(*board, {{{-9, 0, 0}, 1}}, corner);
    EXPECT_EQ(board->population(), 6);
    board->advance(4);
    for (const char* format : {"rle", "macrocell"}) {
      const auto reopened = boardOf(board->save(format));
      EXPECT_EQ(reopened->generation(), powerOfTen(exponent) + 4);
      EXPECT_EQ(reopened->bounds().value_or(Box()).min, corner + diagonal(1, 2));
      EXPECT_EQ(worldOf(*reopened, corner + diagonal(1, 2)), start);
    }
  }
}

TEST(Board, BeyondTheLimitIsRefusedAndChangesNothing) {
  const auto board = boardOf(kGlider);
  const BigInt limit = BigInt::powerOfTwo(kLimitBits);
  EXPECT_EQ(errorCodeOf([&] { board->advance(limit); }), "TOO_LARGE");
  EXPECT_EQ(errorCodeOf([&] { put(*board, {{{}, 1}}, {limit, 0, 0}); }), "TOO_LARGE");
  put(*board, worldOf(*board), {limit - 10, 0, 0});
  EXPECT_EQ(errorCodeOf([&] { board->advance(100); }), "TOO_LARGE");
  EXPECT_EQ(board->generation(), 0);
  EXPECT_EQ(board->population(), 10);
}

TEST(Board, FitsATextGridIfEachOfItsCellsHasASymbol) {
  EXPECT_TRUE(boardOf("x = 3, y = 1\nAIQ!", "zombies+colours")->fitsTextGrid());
  EXPECT_TRUE(boardOf("A!", "WireWorld")->fitsTextGrid());
  EXPECT_FALSE(boardOf("AB!", "WireWorld")->fitsTextGrid());
}

TEST(Board, FitsWithinEdgesWhereverItStands) {
  const auto board = boardOf("#CXRLE Pos=500,-70\n3o$o!");
  EXPECT_TRUE(board->fitsWithin({Topology::Kind::Torus, {3, 2}}));
  EXPECT_TRUE(board->fitsWithin({Topology::Kind::Plane, {0, 2}}));
  EXPECT_FALSE(board->fitsWithin({Topology::Kind::Torus, {2, 2}}));
  EXPECT_FALSE(board->fitsWithin({Topology::Kind::Torus, {0, 1}}));
  EXPECT_TRUE(boardOf("")->fitsWithin({Topology::Kind::Torus, {1, 1}}));
}

}  // namespace
}  // namespace vivarium
