// A board within its memory limit.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

TEST(Memory, TheRPentominoReaches2To40In16MiB) {
  for (const Algorithm algorithm : {Algorithm::HashLife, Algorithm::Auto}) {
    const auto board = boardOf(kRPentomino, "", algorithm, 16 * kMebibyte);
    board->advance(BigInt::powerOfTwo(40));
    EXPECT_EQ(board->population(), 116);
  }
}

TEST(Memory, TheLimitStopsAtAWholeGenerationAndLeavesAUsableUniverse) {
  const auto horde = boardOf("", "zombies+colours");
  horde->fillRandom({{}, diagonal(31, 2)}, 0.5, 1);
  for (const std::string& start : {rle3("2o$2o!"), horde->save("rle")}) {
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(testing::Message()
                   << start.substr(0, 10) << ", algorithm " << static_cast<int>(algorithm));
      const auto board = boardOf(start, "", algorithm, kMebibyte);
      EXPECT_EQ(errorCodeOf([&] { board->advance(1'000'000); }), "MEMORY_LIMIT");
      EXPECT_GT(board->generation(), 20);

      const auto unlimited = boardOf(start, "", Algorithm::Tiles);
      unlimited->advance(board->generation());
      EXPECT_TRUE(board->save("rle") == unlimited->save("rle"));
      EXPECT_LE(board->memoryUsed(), kMebibyte);

      board->clear(std::nullopt);
      put(*board, {{{}, 1}});
      board->advance(2);
      EXPECT_EQ(board->population(), 0);
    }
  }
}

// The pattern grows until loading it into tiles takes several slices, which must not count as progress.
TEST(Memory, TheLimitIsReachedInShortSlicesToo) {
  const auto board = boardOf(rle3("2o$2o!"), "", Algorithm::Tiles, 8 * kMebibyte);
  const auto runInSlices = [&] {
    for (int slice = 0; slice < 1000; ++slice) board->advance(1'000'000, 0);
  };
  EXPECT_EQ(errorCodeOf(runInSlices), "MEMORY_LIMIT");
}

TEST(Memory, TheLastGenerationsBeforeTheLimitCanBeReplayed) {
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = boardOf(rle3("2o$2o!"), "", algorithm, 2 * kMebibyte);
    const Board::SnapshotId start = board->snapshot();
    EXPECT_EQ(errorCodeOf([&] { board->advance(1'000'000); }), "MEMORY_LIMIT");
    const BigInt last = board->generation();
    const BigInt population = board->population();
    board->restore(start);
    board->replay(last - 1);
    board->replay(1);
    EXPECT_EQ(board->population(), population);
  }
}

TEST(Memory, AutoNeverExpandsAHugeTreeIntoTiles) {
  // A blinker in every 8×8 square of a field 2^40 wide.
  std::string field = "[M2]\n$$$..***$\n";
  for (int level = 4; level <= 40; ++level) {
    field += std::to_string(level);
    for (int i = 0; i < 4; ++i) field += " " + std::to_string(level - 3);
    field += "\n";
  }
  const auto board = boardOf(field, "", Algorithm::Auto, 4 * kMebibyte);
  board->advance(1001);
  EXPECT_EQ(board->population(), BigInt(3) << 74);
  EXPECT_EQ(board->identify(10).period, 2);
}

TEST(Memory, AnIdleBoardIsSmall) {
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = boardOf(kGlider, "", algorithm);
    board->advance(8);
    EXPECT_LT(board->memoryUsed(), 10'000U);
  }
}

}  // namespace
}  // namespace vivarium
