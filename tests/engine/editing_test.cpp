// Boxes, rule changes and snapshots, against the same done cell by cell.
#include "rules/compile.hpp"
#include "worlds.hpp"

namespace vivarium {
namespace {

Box randomBox(std::mt19937& random, int dimensions) {
  Box box;
  for (int axis = 0; axis < dimensions; ++axis) {
    box.min[axis] = static_cast<int64_t>(random() % 40) - 30;
    box.max[axis] = box.min[axis] + static_cast<int64_t>(random() % 40);
  }
  return box;
}

TEST(Editing, BoxesListAndClearExactlyTheirCells) {
  std::mt19937 random(1);
  for (int round = 0; round < 40; ++round) {
    const std::string rule = round % 2 == 0 ? "zombies+colours" : "3d+zombies";
    reference::World world = randomWorld(reference::ruleOf(rule), random, round % 2 == 0 ? 50 : 20, 20);
    const auto board = boardOf("", rule);
    put(*board, world);
    const Box box = randomBox(random, reference::ruleOf(rule).dimensions());
    const CellList inside = board->cellsIn(box, SIZE_MAX);
    const reference::World before = world;
    const size_t erased = std::erase_if(world, [&](const auto& cell) {
      return box.contains({toPoint(cell.first), toPoint(cell.first)});
    });
    EXPECT_EQ(inside.cells.size(), erased);
    EXPECT_EQ(board->cellsIn(box, 3).complete, erased <= 3);
    board->clear(box);
    EXPECT_TRUE(worldOf(*board) == world);
    board->setCells(inside);
    EXPECT_TRUE(worldOf(*board) == before);
  }
}

TEST(Editing, ARandomFillReplacesItsBoxAndNothingElse) {
  const auto board = boardOf("#CXRLE Pos=-1,0\n3o!", "colours");
  const Box box = {{}, {99, 49, 0}};
  board->fillRandom(box, 0.25, 1);
  EXPECT_EQ(board->bounds(), (Box{{-1, 0, 0}, box.max}));
  const std::vector<double> census = board->stateCounts();
  for (int state = 1; state <= 8; ++state) EXPECT_NEAR(census[state], 5000.0 / 32, 50);
  board->fillRandom(box, 0, 1);
  EXPECT_EQ(board->population(), 1);
}

TEST(Editing, ABadEditChangesNothing) {
  const auto board = boardOf("o!", "B3/S23:T10,10");
  const reference::World before = worldOf(*board);
  for (const auto& bad : reference::World{{{2, 2, 0}, 2}, {{2, 3, 0}, -1}, {{5, 0, 0}, 1}, {{0, 0, 1}, 1}}) {
    EXPECT_EQ(errorCodeOf([&] { put(*board, {{{-1, -1, 0}, 1}, bad}); }), "BAD_ARGUMENT");
  }
  EXPECT_EQ(worldOf(*board), before);
}

TEST(RuleChanges, KeepEachCellInTheNearestState) {
  const auto statesUnder = [](const char* rule) {
    // Colour 2, a corpse, and a zombie of colour 3.
    const auto board = boardOf("x = 3, y = 1\nCIM!", "zombies+colours");
    board->setRule(rule);
    return std::vector{board->get({0, 0, 0}), board->get({1, 0, 0}), board->get({2, 0, 0})};
  };
  EXPECT_EQ(statesUnder("3d+zombies+colours"), (std::vector{3, 9, 13}));
  EXPECT_EQ(statesUnder("hex+colours"), (std::vector{3, 0, 4}));
  EXPECT_EQ(statesUnder("zombies"), (std::vector{1, 2, 3}));
  EXPECT_EQ(statesUnder("345/2/4"), (std::vector{1, 0, 1}));
}

TEST(RuleChanges, DropCellsOnlyWhenAsked) {
  std::mt19937 random(2);
  const reference::World solid = randomWorld(reference::ruleOf("3d"), random, 30, 10);
  for (const int64_t plane : {solid.begin()->first[2], solid.rbegin()->first[2], int64_t{1000}}) {
    const auto board = boardOf("", "3d");
    put(*board, solid);
    EXPECT_EQ(errorCodeOf([&] { board->setRule("life"); }), "BAD_RULE");
    EXPECT_TRUE(worldOf(*board) == solid);

    reference::World flat;
    for (const auto& [cell, state] : solid) {
      if (cell[2] == plane) flat[{cell[0], cell[1], 0}] = state;
    }
    board->setRule("life", plane);
    EXPECT_TRUE(worldOf(*board) == flat);
    board->setRule("3d");
    EXPECT_TRUE(worldOf(*board) == flat);
  }
}

TEST(Snapshots, BringBackCellsRuleAndGeneration) {
  const auto board = boardOf(kRPentomino);
  std::vector<std::pair<Board::SnapshotId, std::string>> moments;
  for (const char* rule : {"life", "life", "hex", "zombies", "3d+zombies"}) {
    board->setRule(rule);
    board->advance(7);
    moments.emplace_back(board->snapshot(), board->save("rle"));
  }
  for (const auto& [snapshot, text] : moments) {
    board->restore(snapshot);
    EXPECT_EQ(board->save("rle"), text);
    board->advance(3);
  }
  board->release(moments[0].first);
  EXPECT_EQ(errorCodeOf([&] { board->restore(moments[0].first); }), "BAD_ARGUMENT");
}

}  // namespace
}  // namespace vivarium
