// Turning or mirroring a tree must give the same cells as moving each cell by itself.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

using reference::Cell;
using reference::World;

TEST(Transform, TransformsMoveEachCell) {
  using Move = Cell (*)(int64_t, int64_t, int64_t);
  using enum Transform;
  const std::vector<std::tuple<std::string, Transform, int, Move>> cases = {
      {"zombies+colours", Rotate, 2,
       [](auto x, auto y, auto z) {
         return Cell{-y, x, z};
       }},
      {"life", FlipX, 2,
       [](auto x, auto y, auto z) {
         return Cell{-x, y, z};
       }},
      {"life", FlipY, 2,
       [](auto x, auto y, auto z) {
         return Cell{x, -y, z};
       }},
      {"life", FlipZ, 2,
       [](auto x, auto y, auto z) {
         return Cell{x, y, z};
       }},
      {"hex+colours", Rotate, 2,
       [](auto x, auto y, auto z) {
         return Cell{x - y, x, z};
       }},
      {"hex", FlipX, 2,
       [](auto x, auto y, auto z) {
         return Cell{y - x, y, z};
       }},
      {"hex", FlipY, 2,
       [](auto x, auto y, auto z) {
         return Cell{x - y, -y, z};
       }},
      {"3d+zombies", Rotate, 2,
       [](auto x, auto y, auto z) {
         return Cell{-y, x, z};
       }},
      {"3d", Rotate, 1,
       [](auto x, auto y, auto z) {
         return Cell{-z, y, x};
       }},
      {"3d", Rotate, 0,
       [](auto x, auto y, auto z) {
         return Cell{x, z, -y};
       }},
      {"3d", FlipZ, 2,
       [](auto x, auto y, auto z) {
         return Cell{x, y, -z};
       }},
  };
  std::mt19937 random(4);
  for (const auto& [rule, transform, axis, move] : cases) {
    World world = randomWorld(reference::ruleOf(rule), random, rule.starts_with("3d") ? 20 : 90, 30);
    world[{70'000, -1234, 0}] = 1;
    const auto board = boardWith(world, rule);
    board->transform(transform, axis);
    EXPECT_TRUE(worldOf(*board) == mapped(world, move))
        << rule << ", transform " << static_cast<int>(transform);
  }
}

TEST(Transform, TurningAndSteppingCommute) {
  std::mt19937 random(6);
  for (const std::string rule : {"B3/S2-i34q", "B2o/S2m34H", "3D4,5/5"}) {
    const World world = randomWorld(reference::ruleOf(rule), random, 16, 25);
    for (const Transform transform : {Transform::Rotate, Transform::FlipX, Transform::FlipY}) {
      const auto first = boardWith(world, rule);
      const auto second = boardWith(world, rule);
      first->transform(transform);
      first->advance(5);
      second->advance(5);
      second->transform(transform);
      EXPECT_GT(first->population(), 0);
      EXPECT_TRUE(worldOf(*first) == worldOf(*second)) << rule;
    }
  }
}

TEST(Transform, CostsFollowNodesAndNotCells) {
  const auto board = boardOf(kGosperGun);
  board->advance(powerOfTen(30) * 3);
  const BigInt population = board->population();
  EXPECT_TRUE(worldOf(*board->copy(Box{{0, 0, 0}, {35, 8, 0}})) == worldOf(*boardOf(kGosperGun)));
  const std::optional<Box> bounds = board->bounds();
  board->setRule("hex");
  for (int sixth = 0; sixth < 6; ++sixth) board->transform(Transform::Rotate);
  EXPECT_EQ(board->population(), population);
  EXPECT_TRUE(board->bounds() == bounds);
}

}  // namespace
}  // namespace vivarium
