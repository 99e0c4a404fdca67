// Garbage collections and interruptions must not change what HashLife computes.
#include "hashlife/hashlife.hpp"
#include "families/life_like/kernels.hpp"
#include "support/worlds.hpp"
#include "tiles/tiles.hpp"
#include "tree/measure.hpp"
#include "tree/soup.hpp"

namespace vivarium {
namespace {

TEST(HashLife, CollectionsInTheMiddleOfALeapChangeNothing) {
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
TEST(HashLife, TheBoardCanBeUsedInTheMiddleOfACollection) {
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

// Two HashLifes share a store when `identify` runs on a board's pattern.
TEST(HashLife, AnInterruptedHashLifeLeavesNothingToMisleadAnother) {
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

}  // namespace
}  // namespace vivarium
