// Runs on an infinite grid, under each algorithm.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

// In these runs, tiles sleep, wake, are swept and are made again. The reference is too slow for them.
TEST(UnboundedStepper, AlgorithmsAgreeOnLongRuns) {
  for (const std::string rule :
       {"life", "life+colours", "hex+zombies", "B36/S23:T100,90", "B3/S23:P200,99", "3D4,5/5"}) {
    std::mt19937 random(11);
    const bool is3d = rule.starts_with("3D");
    const reference::World start =
        randomWorld(reference::ruleOf(rule), random, is3d ? 20 : 120, is3d ? 20 : 45);
    std::vector<std::unique_ptr<Board>> boards;
    for (const Algorithm algorithm : kAlgorithms)
      put(*boards.emplace_back(boardOf("", rule, algorithm)), start);
    for (int round = 0; round < 8; ++round) {
      const int64_t generations =
          1 + static_cast<int64_t>(random() % (rule == "hex+zombies" ? 25 : 300 << round / 2));
      for (const auto& board : boards) board->advance(generations);
      const std::string expected = boards[0]->save("rle");
      for (const auto& board : boards)
        ASSERT_TRUE(board->save("rle") == expected) << rule << ", round " << round;
    }
  }
}

TEST(UnboundedStepper, TheGosperGunAtGeneration10To30) {
  const auto board = boardOf(kGosperGun);
  board->advance(powerOfTen(30));
  EXPECT_EQ(board->population().toString(), "166666666666666666666666666713");
}

TEST(UnboundedStepper, PartsFarApartEvolveAndNothingWraps) {
  for (const Algorithm algorithm : kAlgorithms) {
    for (const int bits : {31, 32, 53, 58, 59, 60, 63, 64, 70}) {
      const auto board = boardOf(kGlider, "", algorithm);
      const Point far = diagonal(BigInt::powerOfTwo(bits) - 5, 2);
      put(*board, worldOf(*board), far);
      board->advance(400);
      EXPECT_EQ(board->population(), 10);
      EXPECT_EQ(board->bounds(), (Box{diagonal(100, 2), far + diagonal(102, 2)})) << bits;
    }
  }
}

TEST(UnboundedStepper, EachSliceEndsOnAWholeGenerationAndTheWorkResumes) {
  const auto whole = boardOf("", "", Algorithm::Tiles);
  whole->fillRandom({{}, {199, 199, 0}}, 0.4, 9);
  const std::string start = whole->save("rle");
  whole->advance(1500);
  for (const Algorithm algorithm : kAlgorithms) {
    const auto sliced = boardOf(start, "", algorithm);
    int slices = 0;
    for (BigInt left = 1500; left > 0; ++slices) left -= sliced->advance(left, 0);
    EXPECT_GT(slices, 5);
    EXPECT_TRUE(sliced->save("rle") == whole->save("rle"));
  }
}

TEST(UnboundedStepper, AFlatSquareExplodesIn3D) {
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = boardOf(rle3("2o$2o!"), "", algorithm);
    board->advance(64);
    EXPECT_EQ(board->population(), 4284);
    const Box bounds = board->bounds().value_or(Box());
    EXPECT_EQ(toOffset(bounds.max - bounds.min), (Offset{59, 59, 128}));
  }
}

TEST(UnboundedStepper, TheRPentominoSettlesAtGeneration1103) {
  const auto board = boardOf(kRPentomino, "", Algorithm::Tiles);
  board->advance(1103);
  EXPECT_EQ(board->population(), 116);
}

}  // namespace
}  // namespace vivarium
