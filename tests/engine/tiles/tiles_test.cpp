// Tiles must keep within their expected memory.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

TEST(Tiles, AGliderRunsInFlatMemory) {
  const auto board = boardOf(kGlider, "", Algorithm::Tiles, kMebibyte / 2);
  for (int round = 0; round < 500; ++round) {
    board->advance(2001);
    ASSERT_TRUE(board->bounds());
  }
  EXPECT_EQ(board->population(), 5);
}

TEST(Tiles, ADenseSoupTakesUnderAByteACell) {
  const auto board = boardOf("", "", Algorithm::Tiles);
  board->fillRandom({{}, diagonal(1023, 2)}, 0.5, 1);
  board->advance(10);
  EXPECT_LT(board->memoryUsed(), 1024U * 1024);
}

TEST(Tiles, ALargePatternIsLoadedOverSeveralSlices) {
  const auto whole = boardOf("", "", Algorithm::HashLife);
  whole->fillRandom({{}, {4095, 3071, 0}}, 0.1, 2);
  const auto sliced = boardOf(whole->save("macrocell"), "", Algorithm::Tiles);
  const BigInt population = whole->population();
  int slices = 0;
  for (; sliced->advance(1, 0).isZero(); ++slices) ASSERT_EQ(sliced->population(), population);
  EXPECT_GE(slices, 2);
  whole->advance(1);
  EXPECT_TRUE(sliced->save("rle") == whole->save("rle"));
}

}  // namespace
}  // namespace vivarium
