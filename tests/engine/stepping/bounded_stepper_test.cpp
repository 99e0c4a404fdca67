// Long runs on bounded grids, which must not take time or memory in step with their length.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

TEST(BoundedStepper, AGliderLeapsAlongACylinder) {
  // The glider goes round a whole number of times, so it ends up moved along x alone.
  const BigInt rounds = powerOfTen(30);
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = boardOf(kGlider, "B3/S23:T0,68", algorithm);
    const reference::World start = worldOf(*board);
    board->advance(rounds * 4 * 68);
    EXPECT_TRUE(worldOf(*board, {rounds * 68, 0, 0}) == start);
  }
}

TEST(BoundedStepper, GlidersThatPartLeapToo) {
  const BigInt rounds = powerOfTen(20);
  for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::HashLife}) {
    const auto board = boardOf("#CXRLE Pos=0,0\nbo9bo$o11bo$3o7b3o!", "B3/S23:T0,68", algorithm);
    board->advance(rounds * 4 * 68);
    EXPECT_EQ(board->population(), 10);
    EXPECT_TRUE(board->bounds() == (Box{{rounds * -68, 0, 0}, {rounds * 68 + 12, 2, 0}}));
  }
}

TEST(BoundedStepper, WideAndNarrowMarginsAgree) {
  const auto narrow = boardOf(kRPentomino, "B3/S23:T45,0", Algorithm::Tiles);
  const auto either = boardOf(kRPentomino, "B3/S23:T45,0");
  narrow->advance(60'001);
  either->advance(60'001);
  EXPECT_EQ(either->save("rle"), narrow->save("rle"));
}

TEST(BoundedStepper, ADeadBorderStandsOnlyNearTheCells) {
  const auto board =
      boardOf("#CXRLE Pos=-5000000,0\n3o9999994b3o!", "B3/S23:P10000000,64", Algorithm::Tiles, 8 * kMebibyte);
  const reference::World start = worldOf(*board);
  board->advance(powerOfTen(12));
  EXPECT_TRUE(worldOf(*board) == start);
}

TEST(BoundedStepper, BoundedGridsReachAnyGeneration) {
  for (const Algorithm algorithm : kAlgorithms) {
    // The glider is back every 40 generations, and 10^30 is a multiple of that.
    const auto torus = boardOf(kGlider, "B3/S23:T10,10", algorithm);
    const reference::World start = worldOf(*torus);
    torus->advance(powerOfTen(30));
    EXPECT_EQ(worldOf(*torus), start);

    const auto plane = boardOf(kGlider, "B3/S23:P20000,20000", algorithm);
    plane->advance(powerOfTen(30));
    EXPECT_EQ(plane->bounds(), (Box{diagonal(9998, 2), diagonal(9999, 2)}))
        << "it ends as a block in the corner";
  }
}

}  // namespace
}  // namespace vivarium
