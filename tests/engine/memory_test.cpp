#include "worlds.hpp"

namespace vivarium {
namespace {

TEST(Memory, TheRPentominoReaches2To40In16MiB) {
  for (const Algorithm algorithm : {Algorithm::HashLife, Algorithm::Auto}) {
    const auto universe = universeOf(kRPentomino, "", algorithm, 16 * kMebibyte);
    universe->advance(BigInt::powerOfTwo(40));
    EXPECT_EQ(universe->population(), 116);
  }
}

TEST(Memory, CollectionsInTheMiddleOfALeapChangeNothing) {
  for (const std::string rule : {"life", "life+colours", "hex+zombies+colours", "3d", "3d+zombies"}) {
    const bool is3d = rule.starts_with("3d");
    const int generations = is3d ? 45 : rule.starts_with("hex") ? 199 : 1500;
    const auto roomy = universeOf("", rule, Algorithm::HashLife);
    roomy->fillRandom({{}, is3d ? diagonal(19, 3) : diagonal(99, 2)}, 0.3, 4);
    const std::string start = roomy->save("rle");
    roomy->advance(generations);

    const uint64_t limit = roomy->memoryUsed() * 2 / 3;
    const auto cramped = universeOf(start, "", Algorithm::HashLife, limit);
    const Universe::SnapshotId first = cramped->snapshot();
    cramped->advance(generations);
    EXPECT_LE(cramped->memoryUsed(), limit);
    EXPECT_TRUE(cramped->save("rle") == roomy->save("rle")) << rule;
    cramped->restore(first);
    EXPECT_TRUE(cramped->save("rle") == start) << rule;
  }
}

TEST(Memory, AGliderRunsInFlatMemory) {
  const auto universe = universeOf(kGlider, "", Algorithm::Tiles, kMebibyte / 2);
  for (int lap = 0; lap < 500; ++lap) {
    universe->advance(2001);
    ASSERT_TRUE(universe->bounds());
  }
  EXPECT_EQ(universe->population(), 5);
}

TEST(Memory, ADenseSoupTakesUnderAByteACell) {
  const auto universe = universeOf("", "", Algorithm::Tiles);
  universe->fillRandom({{}, diagonal(1023, 2)}, 0.5, 1);
  universe->advance(10);
  EXPECT_LT(universe->memoryUsed(), 1024U * 1024);
}

TEST(Memory, TheLimitStopsAtAWholeGenerationAndLeavesAUsableUniverse) {
  const auto horde = universeOf("", "zombies+colours");
  horde->fillRandom({{}, diagonal(31, 2)}, 0.5, 1);
  for (const std::string& start : {rle3("2o$2o!"), horde->save("rle")}) {
    for (const Algorithm algorithm : kAlgorithms) {
      SCOPED_TRACE(testing::Message()
                   << start.substr(0, 10) << ", algorithm " << static_cast<int>(algorithm));
      const auto universe = universeOf(start, "", algorithm, kMebibyte);
      EXPECT_EQ(errorCodeOf([&] { universe->advance(1'000'000); }), "MEMORY_LIMIT");
      EXPECT_GT(universe->generation(), 20);

      const auto unlimited = universeOf(start, "", Algorithm::Tiles);
      unlimited->advance(universe->generation());
      EXPECT_TRUE(universe->save("rle") == unlimited->save("rle"));
      EXPECT_LE(universe->memoryUsed(), kMebibyte);

      universe->clear(std::nullopt);
      put(*universe, {{{}, 1}});
      universe->advance(2);
      EXPECT_EQ(universe->population(), 0);
    }
  }
}

TEST(Memory, TheLastGenerationsBeforeTheLimitCanBeReplayed) {
  for (const Algorithm algorithm : kAlgorithms) {
    const auto universe = universeOf(rle3("2o$2o!"), "", algorithm, 2 * kMebibyte);
    const Universe::SnapshotId start = universe->snapshot();
    EXPECT_EQ(errorCodeOf([&] { universe->advance(1'000'000); }), "MEMORY_LIMIT");
    const BigInt last = universe->generation();
    const BigInt population = universe->population();
    universe->restore(start);
    universe->replay(last - 1);
    universe->replay(1);
    EXPECT_EQ(universe->population(), population);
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
  const auto universe = universeOf(field, "", Algorithm::Auto, 4 * kMebibyte);
  universe->advance(1001);
  EXPECT_EQ(universe->population(), BigInt(3) << 74);
  EXPECT_EQ(universe->identify(10).period, 2);
}

}  // namespace
}  // namespace vivarium
