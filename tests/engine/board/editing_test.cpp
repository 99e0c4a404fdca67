// Clearing, filling, pasting and moving, each compared with the same edit made cell by cell.
#include "rules/compile.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

using reference::Cell;
using reference::World;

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

TEST(Editing, PastesInEachMode) {
  std::mt19937 random(8);
  const World below = randomWorld(reference::ruleOf("colours"), random, 50, 40);
  const World above = randomWorld(reference::ruleOf("colours"), random, 37, 40);
  const auto source = boardWith(above, "colours");
  const Box from = source->bounds().value_or(Box());
  const Offset by = toOffset(Point{-20, -9, 0} - from.min);
  const World moved = mapped(above, [&](int64_t x, int64_t y, int64_t z) {
    return Cell{x + by[0], y + by[1], z};
  });
  for (const PasteMode mode : {PasteMode::Or, PasteMode::Copy, PasteMode::Xor}) {
    World expected = below;
    std::erase_if(expected, [&](const auto& cell) {
      const Point place = toPoint(cell.first) - toPoint(by);
      return mode == PasteMode::Copy && from.contains({place, place});
    });
    for (const auto& [cell, state] : moved) {
      if (mode != PasteMode::Xor || expected.erase(cell) == 0) expected[cell] = state;
    }
    const auto board = boardWith(below, "colours");
    board->paste(source.get(), Point{-20, -9, 0}, mode, BeyondEdges::Refuse);
    EXPECT_TRUE(worldOf(*board) == expected) << static_cast<int>(mode);
  }
}

TEST(Editing, PastesBetweenDimensionsOrRefuses) {
  const auto flat = boardOf(kGlider);
  const auto solid = boardOf("", "3d+zombies");
  solid->paste(flat.get(), Point{0, 0, 77}, PasteMode::Or, BeyondEdges::Refuse);
  EXPECT_EQ(solid->get({1, 0, 77}), 1);
  EXPECT_EQ(errorCodeOf([&] { flat->paste(solid.get(), {}, PasteMode::Or, BeyondEdges::Refuse); }),
            "BAD_ARGUMENT");
  flat->paste(solid.get(), Point{10, 0, 0}, PasteMode::Or, BeyondEdges::Refuse);
  flat->paste(flat.get(), Point{0, 10, 0}, PasteMode::Or, BeyondEdges::Refuse);
  EXPECT_EQ(flat->population(), 20);
}

TEST(Editing, ASelectionCrossesJoinedEdgesAndComesBack) {
  std::mt19937 random(9);
  for (const std::string rule : {"B3/S23:T20,14", "B3/S23:T20+3,14", "B3/S23:K20*,14", "B3/S23:C20,14"}) {
    const reference::Rule slow = reference::ruleOf(rule);
    World world;
    for (int i = 0; i < 20 * 14; ++i) {
      if (random() % 2 == 0) world[{i % 20 - 10, i / 20 - 7, 0}] = 1;
    }
    const auto board = boardWith(world, rule);
    const Box box = {{6, 3, 0}, {10, 7, 0}};
    World shown;
    for (int i = 0; i < 25; ++i) {
      const Cell place = {6 + i % 5, 3 + i / 5, 0};
      if (world.contains(slow.edges.wrapped(place))) shown[place] = 1;
    }
    const auto lifted = board->lift(box);
    EXPECT_TRUE(worldOf(*lifted) == shown) << rule;
    EXPECT_EQ(errorCodeOf([&] {
                board->paste(lifted.get(), Point{9, 0, 0}, PasteMode::Or, BeyondEdges::Refuse);
              }),
              "BAD_ARGUMENT");
    board->clear(box, true);
    EXPECT_LT(board->population(), std::ssize(world));
    board->paste(lifted.get(), {}, PasteMode::Or, BeyondEdges::Wrap);
    EXPECT_TRUE(worldOf(*board) == world) << rule;
  }
}

TEST(Editing, RefusesAMoveThatWouldLoseCells) {
  const auto board = boardOf("#CXRLE Pos=-5,0\n10o!", "B3/S23:P10,4");
  EXPECT_EQ(errorCodeOf([&] { board->transform(Transform::Rotate); }), "BAD_ARGUMENT");
  EXPECT_EQ(errorCodeOf([&] { board->shift({1, 0, 0}); }), "BAD_ARGUMENT");
  EXPECT_EQ(board->population(), 10);
}

}  // namespace
}  // namespace vivarium
