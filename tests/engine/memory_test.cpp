#include "families/life_like/kernels.hpp"
#include "hashlife/hashlife.hpp"
#include "tiles/tiles.hpp"
#include "tree/measure.hpp"
#include "tree/soup.hpp"
#include "worlds.hpp"

namespace vivarium {
namespace {

TEST(Memory, TheRPentominoReaches2To40In16MiB) {
  for (const Algorithm algorithm : {Algorithm::HashLife, Algorithm::Auto}) {
    const auto board = boardOf(kRPentomino, "", algorithm, 16 * kMebibyte);
    board->advance(BigInt::powerOfTwo(40));
    EXPECT_EQ(board->population(), 116);
  }
}

TEST(Memory, CollectionsInTheMiddleOfALeapChangeNothing) {
  for (const std::string rule : {"life", "life+colours", "hex+zombies+colours", "3d", "3d+zombies"}) {
    const bool is3d = rule.starts_with("3d");
    const int generations = is3d ? 45 : rule.starts_with("hex") ? 199 : 1500;
    const auto spacious = boardOf("", rule, Algorithm::HashLife);
    spacious->fillRandom({{}, is3d ? diagonal(19, 3) : diagonal(99, 2)}, 0.3, 4);
    const std::string start = spacious->save("rle");
    spacious->advance(generations);

    const uint64_t limit = spacious->memoryUsed() * 2 / 3;
    const auto cramped = boardOf(start, "", Algorithm::HashLife, limit);
    const Board::SnapshotId first = cramped->snapshot();
    cramped->advance(generations);
    EXPECT_LE(cramped->memoryUsed(), limit);
    EXPECT_TRUE(cramped->save("rle") == spacious->save("rle")) << rule;
    cramped->restore(first);
    EXPECT_TRUE(cramped->save("rle") == start) << rule;
  }
}

// With no time at all, each slice does one batch, one level of a collection, or part of an index.
TEST(Memory, TheBoardCanBeUsedInTheMiddleOfACollection) {
  const auto spacious = boardOf("", "", Algorithm::Tiles);
  spacious->fillRandom({{}, diagonal(399, 2)}, 0.3, 9);
  const std::string start = spacious->save("rle");
  const auto cramped = boardOf(start, "", Algorithm::HashLife, kMebibyte);
  const Board::SnapshotId first = cramped->snapshot();

  int freeingSlices = 0;
  for (int slice = 0; cramped->generation() < 2048; ++slice) {
    const uint64_t before = cramped->memoryUsed();
    spacious->advance(cramped->advance(BigInt(2048) - cramped->generation(), 0));
    freeingSlices += cramped->memoryUsed() < before ? 1 : 0;
    ASSERT_EQ(cramped->population(), spacious->population());
    if (cramped->memoryUsed() >= before || slice % 3 != 0) continue;
    for (Board* board : {cramped.get(), spacious.get()}) put(*board, {{{slice % 150, 75, 0}, 1}});
  }
  EXPECT_GT(freeingSlices, 10);
  EXPECT_TRUE(cramped->save("rle") == spacious->save("rle"));
  cramped->restore(first);
  EXPECT_TRUE(cramped->save("rle") == start);
}

// As Identify's does with the board's.
TEST(Memory, AnInterruptedHashLifeLeavesNothingToMisleadAnother) {
  const auto store = std::make_shared<Store>(Shape(), std::make_shared<Budget>(64 * kMebibyte));
  const Pattern start = soup(store, {{}, diagonal(999, 2)}, 1.0 / 3, std::array<Code, 1>{1}, 2);
  const auto kernel = makeLifeKernel();
  const auto tiles = Tiles::load(start, *kernel);
  tiles->advance(8, false, Deadline::never());
  const auto interrupted = HashLife::start(start.sharedStore(), *kernel);
  const auto other = HashLife::start(start.sharedStore(), *kernel);
  ASSERT_FALSE(interrupted->leap(start, 3, false, Deadline::in(0)));
  const Pattern end = other->leap(start, 3, false, Deadline::never()).value_or(start);
  EXPECT_EQ(countCells(end), countCells(tiles->pattern()));
}

TEST(Memory, AGliderRunsInFlatMemory) {
  const auto board = boardOf(kGlider, "", Algorithm::Tiles, kMebibyte / 2);
  for (int cycle = 0; cycle < 500; ++cycle) {
    board->advance(2001);
    ASSERT_TRUE(board->bounds());
  }
  EXPECT_EQ(board->population(), 5);
}

TEST(Memory, ADenseSoupTakesUnderAByteACell) {
  const auto board = boardOf("", "", Algorithm::Tiles);
  board->fillRandom({{}, diagonal(1023, 2)}, 0.5, 1);
  board->advance(10);
  EXPECT_LT(board->memoryUsed(), 1024U * 1024);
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

TEST(Memory, TheLimitIsGivenInAUnitThatShowsIt) {
  for (const auto& [limit, words] : {std::pair{1000, "memory.bytes(1000)"},
                                     {400 * 1024, "memory.kibibytes(4000)"},
                                     {3 << 19, "memory.mebibytes(15)"}}) {
    const Error error =
        errorOf([bytes = limit] { boardOf("2o$2o!", "B2/S", Algorithm::Auto, bytes)->advance(100'000); });
    EXPECT_PRED_FORMAT2(testing::IsSubstring, words, spelledOut(error));
  }
}

}  // namespace
}  // namespace vivarium
