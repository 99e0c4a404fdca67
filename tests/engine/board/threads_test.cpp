// No result depends on the number of threads.
#include "families/larger_than_life/larger_reference.hpp"
#include "families/table/table_reference.hpp"
#include "support/sharing.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

using reference::World;

class Runs : public Sharing {
 protected:
  static std::unique_ptr<Board> sharedBoard(std::string_view text, std::string_view rule, Algorithm algorithm,
                                            uint64_t limit = Board::kDefaultMemoryLimit) {
    auto board = boardOf(text, rule, algorithm, limit);
    board->setThreads(GetParam());
    return board;
  }

  // `next` is a reference engine, and is given the generation too.
  template <class Next>
  static void expectAsReference(const std::string& rule, World world, const Next& next) {
    SCOPED_TRACE(rule);
    const std::array boards = {sharedBoard("", rule, Algorithm::Tiles),
                               sharedBoard("", rule, Algorithm::HashLife)};
    for (const auto& board : boards) put(*board, world);
    for (int generation = 0; const int end : {1, 9}) {
      for (const auto& board : boards) board->advance(end - generation);
      while (generation < end) world = next(world, generation++);
      for (const auto& board : boards) ASSERT_TRUE(worldOf(*board) == world) << "at generation " << end;
    }
    EXPECT_FALSE(world.empty());
  }
};

// Small patches of soup across the borders of many tiles, which the slow engines can still follow.
World patchesOf(int side, int dimensions, const std::vector<int>& states) {
  std::mt19937 random(5);
  World world;
  for (int patch = 0; patch < (dimensions == 2 ? 24 : 6); ++patch) {
    const auto corner = [&] { return static_cast<int64_t>(random() % 6) * 32 - 96 - side / 2; };
    const reference::Cell start = {corner(), corner(), dimensions == 3 ? corner() : 0};
    for (int i = 0; i < side * side * (dimensions == 3 ? side : 1); ++i) {
      const reference::Cell cell = {start[0] + i % side, start[1] + i / side % side,
                                    start[2] + i / side / side};
      if (random() % 5 < 2) world[cell] = states[random() % states.size()];
    }
  }
  return world;
}

TEST_P(Runs, EachKernelFollowsTheReference) {
  for (const std::string name : {"life", "B2-a/S12", "B013/S23", "hex+zombies+colours", "life+colours",
                                 "345/2/4", "B36/S23:T220,210", "3d", "3D4,5/5+Zombies", "3D1,2/2F"}) {
    const reference::Rule rule = reference::ruleOf(name);
    const reference::Life life(rule);
    const World world =
        patchesOf(rule.dimensions() == 2 ? 6 : 4, rule.dimensions(), {1, life.stateCount() - 1});
    expectAsReference(name, world,
                      [&](const World& now, int generation) { return life.next(now, generation); });
  }
}

TEST_P(Runs, ARuleTableFollowsTheReference) {
  std::mt19937 random(3);
  const reference::Table table = reference::randomTable("vonNeumann", "rotate4", {0, 1, 2}, random);
  std::map<std::vector<int>, int> known;
  expectAsReference("Random\n" + table.text(), patchesOf(5, 2, {1, 2}),
                    [&](const World& now, int) { return reference::next(table, now, {}, known); });
}

TEST_P(Runs, LargerThanLifeFollowsTheReference) {
  reference::LargerRule rule{.range = 2, .shape = 'M'};
  rule.birth = {{7, 9}};
  rule.survival = {{6, 11}};
  reference::LargerLife life(rule);
  life.start();
  expectAsReference(rule.text(), patchesOf(7, 2, {1}), [&](const World& now, int) { return life.step(now); });
}

// The reference is too slow for runs that fill HashLife's tables, so these are checked against one thread.
TEST_P(Runs, SlicesAndCollectionsChangeNothing) {
  const auto alone = boardOf("", "", Algorithm::Tiles);
  alone->fillRandom({{}, diagonal(399, 2)}, 0.3, 9);
  const std::string start = alone->save("rle");
  alone->advance(1024);
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = sharedBoard(start, "", algorithm, 4 * kMebibyte);
    const Board::SnapshotId first = board->snapshot();
    for (BigInt left = 1024; left > 0;) left -= board->advance(left, 1);
    EXPECT_LE(board->memoryUsed(), 4 * kMebibyte);
    EXPECT_TRUE(board->save("rle") == alone->save("rle"));
    board->restore(first);
    EXPECT_TRUE(board->save("rle") == start);
  }
}

// One batch of blocks fills the share of memory that small squares may have, and outlasts a slice.
TEST_P(Runs, AChaoticRuleTableAdvancesInTheShortestSlices) {
  std::string rule = "Sum\n@RULE Sum\n@TABLE\nn_states:5\nneighborhood:oneDimensional\nsymmetries:none\n";
  for (int i = 0; i < 125; ++i) {
    for (const int state : {i % 5, i / 5 % 5, i / 25}) rule += std::to_string(state) + ",";
    rule += std::to_string((i % 5 + i / 5 + i / 25) % 5) + "\n";
  }
  std::mt19937 random(1);
  World world;
  for (int i = 0; i < 256 * 256; ++i) world[{i % 256, i / 256, 0}] = 1 + static_cast<int>(random() % 4);
  const std::array boards = {boardOf("", rule, Algorithm::Tiles),
                             sharedBoard("", rule, Algorithm::HashLife, 16 * kMebibyte)};
  for (const auto& board : boards) put(*board, world);
  boards[0]->advance(8);
  for (int slice = 0; slice < 5000 && boards[1]->generation() < 8; ++slice) boards[1]->advance(8, 0);
  EXPECT_TRUE(boards[1]->save("rle") == boards[0]->save("rle"));
}

TEST_P(Runs, TheGosperGunAtGeneration10To9) {
  const auto alone = boardOf(kGosperGun);
  const auto board = sharedBoard(kGosperGun, "", Algorithm::HashLife);
  for (Board* each : {alone.get(), board.get()}) each->advance(powerOfTen(9));
  EXPECT_EQ(board->population(), 166'666'713);
  EXPECT_TRUE(board->save("macrocell") == alone->save("macrocell"));
}

TEST_P(Runs, TheMemoryLimitStopsAtAWholeGeneration) {
  for (const Algorithm algorithm : kAlgorithms) {
    const auto board = sharedBoard(rle3("2o$2o!"), "", algorithm, kMebibyte);
    EXPECT_EQ(errorCodeOf([&] { board->advance(1'000'000); }), "MEMORY_LIMIT");
    EXPECT_GT(board->generation(), 20);
    EXPECT_LE(board->memoryUsed(), kMebibyte);
    const auto alone = boardOf(rle3("2o$2o!"), "", Algorithm::Tiles);
    alone->advance(board->generation());
    EXPECT_TRUE(board->save("rle") == alone->save("rle"));
  }
}

INSTANTIATE_TEST_SUITE_P(Threads, Runs, threadCounts());

}  // namespace
}  // namespace vivarium
