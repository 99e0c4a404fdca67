// Macrocell: a tree with each distinct node on one line, numbered from 1, children before parents.
//
//   .*$..*$***$     two states in 2D: an 8×8 square, which is a node of level 3
//   1 0 2 0 1       level 1: the states of 2×2 cells
//   4 0 0 0 1       any higher level: the numbers of four children, 0 for an empty one
//
// In 3D a node has eight children or states in place of four: x varies fastest, then y, then z.
#pragma once

#include <memory>

#include "base/budget.hpp"
#include "base/geometry.hpp"

namespace vivarium {

constexpr int kSquareLevel = 3;
constexpr int kSquareSide = 1 << kSquareLevel;

// A separate budget for the reader's and the writer's tables, so that a board at its memory limit can still
// be saved and opened. One leaf of many states makes up to 85 lines, which take a dozen times the leaf's
// memory.
inline std::shared_ptr<Budget> workingBudget(const Budget& budget) {
  constexpr uint64_t kForDeepTrees = uint64_t{2} << 20;
  return std::make_shared<Budget>(std::min(budget.limit(), uint64_t{1} << 40) * 16 + kForDeepTrees);
}

// The lowest corner of a root of this level. Golly centres the root on (0, 1), and not on (0, 0).
inline Point macrocellOrigin(int level, int dimensions) {
  return diagonal(-BigInt::powerOfTwo(level - 1), dimensions) + toPoint({0, 1, 0});
}

// The lowest corner of child `index` of a node whose own lowest corner is `corner`.
inline Offset childCorner(const Offset& corner, int level, int index) {
  const int half = 1 << (level - 1);
  return {corner[0] + (index & 1) * half, corner[1] + (index >> 1 & 1) * half,
          corner[2] + (index >> 2) * half};
}

}  // namespace vivarium
