// Tiles that skip oscillators give what HashLife does, which shares none of that code.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

// Random strides end in the middle of periods. Only some are compared, as comparing makes tiles catch up.
void expectAgreement(Board& tiles, Board& hashLife, std::mt19937& random, int generations) {
  while (tiles.generation() < generations) {
    const int stride = 1 + static_cast<int>(random() % (random() % 3 == 0 ? 9 : 200));
    tiles.advance(stride);
    hashLife.advance(stride);
    const auto look = random() % 4;
    if (look == 0) {
      ASSERT_EQ(tiles.population(), hashLife.population()) << "at " << tiles.generation().toString();
    } else if (look == 1) {
      ASSERT_TRUE(worldOf(tiles) == worldOf(hashLife)) << "at " << tiles.generation().toString();
    }
  }
  ASSERT_TRUE(worldOf(tiles) == worldOf(hashLife));
}

TEST(OscillatorSkipper, PulsarsAreHitByGlidersFromEverySide) {
  const reference::World pulsar = worldOf(*boardOf(
      "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"));
  const reference::World glider = worldOf(*boardOf(kGlider));
  for (uint32_t seed = 0; seed < 24; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int64_t>(random() % most); };
    reference::World world;
    for (int64_t i = 0; i < 36; ++i) {
      const int64_t left = i % 6 * 100 + upTo(80);
      const int64_t top = i / 6 * 100 + upTo(80);
      for (const auto& [cell, state] : pulsar) world[{left + cell[0], top + cell[1], 0}] = state;
      if (upTo(4) != 0) continue;
      const int64_t away = 30 + upTo(120);
      const int64_t across = upTo(2) * 2 - 1;
      const int64_t down = upTo(2) * 2 - 1;
      for (const auto& [cell, state] : glider)
        world[{left + 6 + across * (cell[0] - away), top + 6 + down * (cell[1] - away), 0}] = state;
    }
    // These gliders leave empty tiles behind them, for sweeps to drop.
    for (int64_t i = 0; i < 40; ++i) {
      for (const auto& [cell, state] : glider) world[{70 * i + cell[0], 1000 + cell[1], 0}] = state;
    }
    const auto tiles = boardOf("", "life", Algorithm::Tiles);
    const auto hashLife = boardOf("", "life", Algorithm::HashLife);
    put(*tiles, world);
    put(*hashLife, world);
    expectAgreement(*tiles, *hashLife, random, 900);
  }
}

// The pattern's left half last changes on the first step of a period, and so is skipped though it is still.
TEST(OscillatorSkipper, APatternThatSettlesIsKnownToHave) {
  const char* text =
      "#CXRLE Pos=12,12\nx = 405, y = 5\n2b2o396b2o$4bo396bobo$5o396bob2o$2bo397bobobo$o402b2o!";
  const auto tiles = boardOf(text, "", Algorithm::Tiles);
  const auto hashLife = boardOf(text, "", Algorithm::HashLife);
  const BigInt generations = powerOfTen(15) + 1;
  // The deadline only keeps a failure from hanging.
  ASSERT_EQ(tiles->advance(generations, 10'000), generations);
  hashLife->advance(generations);
  EXPECT_TRUE(worldOf(*tiles) == worldOf(*hashLife));
}

class AshOfLongPeriods : public testing::TestWithParam<const char*> {};

TEST_P(AshOfLongPeriods, IsRightAtEveryGeneration) {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    const auto tiles = boardOf("", GetParam(), Algorithm::Tiles);
    const auto hashLife = boardOf("", GetParam(), Algorithm::HashLife);
    for (Board* board : {tiles.get(), hashLife.get()}) {
      board->advance(seed);
      board->fillRandom({{0, 0, 0}, {399, 399, 0}}, 0.04 + 0.08 * seed, seed);
    }
    expectAgreement(*tiles, *hashLife, random, 700);
  }
}

INSTANTIATE_TEST_SUITE_P(OscillatorSkipper, AshOfLongPeriods,
                         testing::Values("B368/S245", "B3/S013", "B2/S34H", "B2/S34H+Colours", "B2-a/S12",
                                         "B2n3/S23-q", "B36/S245History", "B01245/S0125", "23/3/4"));

}  // namespace
}  // namespace vivarium
