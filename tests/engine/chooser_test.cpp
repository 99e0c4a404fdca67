// The chooser against simulated algorithms, so that no real time is involved.
#include "stepping/chooser.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace vivarium {
namespace {

// Milliseconds to run `total` generations, when tiles take 0.01 each and HashLife does
// `hashLifePace(time that it has had)` generations in a millisecond.
double simulate(double total, const std::function<double(double)>& hashLifePace, bool looksOrderly = false) {
  const Chooser::TileCosts costs = {0.01, 0.1};
  Chooser chooser;
  if (looksOrderly) chooser.expectOrder();
  double hashLifeTime = 0;
  double time = 0;
  for (double left = total; left > 0; time += 1) {
    if (chooser.hashLifeTime(left, costs) <= 0) {
      chooser.ranTiles(1);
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

TEST(Chooser, BoundsTheLossWhenHashLifeOnlyEverPromises) {
  EXPECT_LE(simulate(1e5, [](double /*time*/) { return 30; }), 1000 * 1.3 + 50);
}

TEST(Chooser, GoesBackToTilesWhenHashLifeStopsWinning) {
  EXPECT_LE(simulate(1e6, [](double time) { return time < 100 ? 1000 : 1; }), (100 + 9000) * 1.1);
}

}  // namespace
}  // namespace vivarium
