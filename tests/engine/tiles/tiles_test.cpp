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

}  // namespace
}  // namespace vivarium
