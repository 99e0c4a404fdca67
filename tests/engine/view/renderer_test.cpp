// The renderer must show the cells that are there, at every scale.
#include <numeric>

#include "rules/compile.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

// Gives the states of the cells under each sample.
std::vector<std::multiset<int>> samplesOf(const reference::World& world, const Viewport& view) {
  std::vector<std::multiset<int>> samples(static_cast<size_t>(view.width) * view.height);
  for (const auto& [cell, state] : world) {
    const int64_t column = (cell[view.uAxis()] - view.left.toInt64()) >> view.scale;
    const int64_t row = (cell[view.vAxis()] - view.top.toInt64()) >> view.scale;
    const bool isSeen =
        view.depth == cell[view.axis] && column >= 0 && column < view.width && row >= 0 && row < view.height;
    if (isSeen) samples[row * view.width + column].insert(state);
  }
  return samples;
}

TEST(Renderer, ShowsEachCellWhereItIsOnEveryPlane) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    const bool is3d = round % 2 == 1;
    const std::string rule = is3d ? "3d+zombies+colours" : round % 4 == 0 ? "life" : "colours";
    const auto board = boardOf("", rule, Algorithm::Tiles);
    put(*board, randomWorld(reference::ruleOf(rule), random, is3d ? 18 : 70, 25));
    board->advance(round % 3 == 0 ? 1 : 0);
    const auto near = [&] { return -static_cast<int64_t>(random() % 20); };
    const Viewport view = {is3d ? round / 2 % 3 : 2,
                           is3d ? near() / 4 : 0,
                           near(),
                           near(),
                           static_cast<int>(random() % (is3d ? 3 : 4)),
                           21,
                           13};
    const Raster raster = board->render(view);
    const auto samples = samplesOf(worldOf(*board), view);
    for (size_t i = 0; i < samples.size(); ++i) {
      ASSERT_TRUE(samples[i].empty() ? raster.states[i] == 0 : samples[i].contains(raster.states[i]))
          << round;
      if (view.scale == 0) continue;
      ASSERT_EQ(raster.densities[i], std::min<size_t>(255, samples[i].size() * 256 >> 2 * view.scale))
          << round;
    }
  }
}

TEST(Renderer, ShadesByDensityFromFarAway) {
  const auto board = boardOf("");
  board->fillRandom({{}, {1023, 1023, 0}}, 0.2, 1);
  board->fillRandom({{1024, 0, 0}, {2047, 1023, 0}}, 0.8, 1);
  for (const int scale : {4, 5, 6}) {
    const int side = 1024 >> scale;
    const Raster raster = board->render({2, 0, 0, 0, scale, 2 * side, side});
    std::array<double, 2> halves{};
    for (size_t i = 0; i < raster.densities.size(); ++i)
      halves[i / side % 2] += raster.densities[i] / 255.0 / side / side;
    EXPECT_NEAR(halves[0], 0.2, 0.05) << scale;
    EXPECT_NEAR(halves[1], 0.8, 0.05) << scale;
  }
}

TEST(Renderer, ALoneCellNeverFadesAway) {
  const auto board = boardOf("o!");
  for (const int scale : {5, 40, 999}) {
    const BigInt corner = -(BigInt(5) << (scale - 1));
    const Raster raster = board->render({2, 0, corner, corner, scale, 5, 5});
    EXPECT_EQ(raster.states[12], 1) << scale;
    EXPECT_EQ(std::accumulate(raster.densities.begin(), raster.densities.end(), 0), 1) << scale;
  }
}

}  // namespace
}  // namespace vivarium
