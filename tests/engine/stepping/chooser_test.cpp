// These tests run the chooser against simulated algorithms, so that no real time is involved.
#include "stepping/chooser.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <optional>

#include "support/worlds.hpp"

namespace vivarium {
namespace {

// Gives the milliseconds to run `total` generations, when tiles take 0.01 each and HashLife does
// `hashLifePace(time that it has had)` generations in a millisecond.
double simulate(double total, const std::function<double(double)>& hashLifePace,
                std::optional<bool> looksOrderly = {}) {
  const Chooser::TileCosts costs = {0.01, 0.1};
  Chooser chooser;
  if (looksOrderly == true) chooser.expectOrder(costs);
  if (looksOrderly == false) chooser.expectChaos(2048);
  double hashLifeTime = 0;
  double time = 0;
  for (double left = total; left > 0; time += 1) {
    if (chooser.hashLifeTime(left, costs) <= 0) {
      chooser.ranTiles(1, 1 / costs.perGeneration);
      left -= 1 / costs.perGeneration;
      continue;
    }
    const double generations = hashLifePace(hashLifeTime++);
    left -= generations;
    if (chooser.ranHashLife(1, generations)) chooser.review(costs);
  }
  return time;
}

TEST(Chooser, WastesLittleWhenHashLifeIsHopeless) {
  for (const double tilesAlone : {10.0, 1000.0, 100'000.0}) {
    EXPECT_LE(simulate(tilesAlone * 100, [](double /*time*/) { return 1; }), tilesAlone * 1.05 + 10);
  }
}

TEST(Chooser, WaitsForHashLifeToWarmUp) {
  EXPECT_LE(simulate(1e7, [](double time) { return time < 50 ? 0 : 1e5; }), 150 * 1.1);
}

TEST(Chooser, ForgivesAnOrderlyPatternASlowStart) {
  const auto slowStarter = [](double time) { return time < 60 ? 5 : 1e4; };
  EXPECT_LE(simulate(40'000, slowStarter, true), 80);
  EXPECT_LE(simulate(
                40'000, [](double /*time*/) { return 1; }, true),
            400 * 1.3 + 50);
}

TEST(Chooser, TriesHashLifeOnASoupOnlyAsFarAsTheRunCanRepayIt) {
  const auto promising = [](double /*time*/) { return 40; };
  EXPECT_LE(simulate(4000, promising, false), 40 * 1.05);
  const auto slowStarter = [](double time) { return time < 50 ? 0 : 1e5; };
  EXPECT_LE(simulate(1e7, slowStarter, false), (20 + 150) * 1.1);
}

TEST(Chooser, KeepsItsTrialsUntilASoupHasSettled) {
  const Chooser::TileCosts costs = {0.1, 1};
  Chooser chooser;
  chooser.expectChaos(2048);
  chooser.ranTiles(50, 2000);
  EXPECT_EQ(chooser.hashLifeTime(1e9, costs), 0);
  chooser.ranTiles(2, 100);
  EXPECT_GT(chooser.hashLifeTime(1e9, costs), 0);
}

TEST(Chooser, GivesAVeryLongRunTheTimeThatHashLifeNeeds) {
  EXPECT_LE(simulate(
                1e8, [](double time) { return time < 300 ? 0 : 1e6; }, false),
            1000);
}

TEST(Chooser, BoundsTheLossWhenHashLifeOnlyEverPromises) {
  EXPECT_LE(simulate(1e5, [](double /*time*/) { return 30; }), 1000 * 1.3 + 50);
}

TEST(Chooser, GoesBackToTilesWhenHashLifeStopsWinning) {
  EXPECT_LE(simulate(1e6, [](double time) { return time < 100 ? 1000 : 1; }), (100 + 9000) * 1.1);
}

TEST(Chooser, LeavesAYoungSoupToTiles) {
  Chooser chooser;
  EXPECT_EQ(chooser.hashLifeTime(1e9, {0.4, 0}), 0);
}

// Each leap is twice the last, takes a tenth of what tiles would, and shows nothing until it ends.
TEST(Chooser, NeverInterruptsLeapsThatWin) {
  const Chooser::TileCosts costs = {1, 30};
  Chooser chooser;
  chooser.expectOrder(costs);
  double left = 1 << 20;
  for (int leap = 1 << 12; leap < 1 << 20; left -= leap, leap *= 2) {
    for (int time = leap / 10; time > 0; --time) {
      ASSERT_GT(chooser.hashLifeTime(left, costs), 0) << "in the leap of " << leap;
      if (chooser.ranHashLife(1, time == 1 ? leap : 0)) chooser.review(costs, time > 1);
    }
  }
}

double ticks = 0;
double tickingClock() { return ticks += 0.25; }

TEST(Chooser, ARunIsRepeatableOnAClockThatTheTestSets) {
  const auto slicesOf = [] {
    ticks = 0;
    Board board(Algorithm::Auto, Board::kDefaultMemoryLimit, tickingClock);
    board.load(kRPentomino);
    std::vector<std::pair<BigInt, uint64_t>> slices;
    while (board.generation() < 1'000'000) {
      const BigInt done = board.advance(BigInt(1'000'000) - board.generation(), 1);
      slices.emplace_back(done, board.memoryUsed());
    }
    EXPECT_EQ(board.population(), 116);
    return slices;
  };
  const auto first = slicesOf();
  EXPECT_GT(first.size(), 10U);
  EXPECT_TRUE(slicesOf() == first);
}

}  // namespace
}  // namespace vivarium
