// Leaves hold the cells at the bottom of a tree: 16×16 in 2D, and 8×8×8 in 3D.
//
// A leaf stores its bit planes one after another. In a plane, cell (x, y, z) is bit x + side * (y + side *
// z), so a plane is two 128-bit vectors in 2D and four in 3D, which the kernel loads as they are.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "base/cell_code.hpp"
#include "base/geometry.hpp"

namespace vivarium {

// The layout that all the leaves of a store have in common.
struct Shape {
  int dimensions = 2;
  int planes = 1;

  // A node of level n is 2^n cells a side.
  constexpr int leafLevel() const { return dimensions == 2 ? 4 : 3; }
  // A block, which is what a kernel steps, is two leaves a side.
  constexpr int blockLevel() const { return leafLevel() + 1; }
  constexpr int leafSide() const { return 1 << leafLevel(); }
  constexpr int leafCells() const { return 1 << leafLevel() * dimensions; }
  constexpr int planeWords() const { return leafCells() / 32; }
  constexpr int leafWords() const { return planes * planeWords(); }
  // Bit a of a child's index says whether it is the upper half along axis a.
  constexpr int childCount() const { return 1 << dimensions; }

  constexpr int indexOf(const Offset& cell) const {
    return static_cast<int>(cell[0] + ((cell[1] + (cell[2] << leafLevel())) << leafLevel()));
  }
  constexpr Offset cellAt(int index) const {
    const int mask = leafSide() - 1;
    return {index & mask, index >> leafLevel() & mask, index >> 2 * leafLevel()};
  }
  bool operator==(const Shape& other) const = default;
};

// This fits a leaf of any shape, because the largest plane, that of a 3D leaf, has 16 words.
constexpr int kMaxLeafWords = kMaxPlanes * 16;
using LeafWords = std::array<uint32_t, kMaxLeafWords>;

inline Code codeAt(Shape shape, const uint32_t* leaf, int index) {
  unsigned code = 0;
  for (int plane = 0; plane < shape.planes; ++plane) {
    code |= (leaf[plane * shape.planeWords() + index / 32] >> index % 32 & 1) << plane;
  }
  return static_cast<Code>(code);
}

// Sets `length` cells of one row, from `index` on.
inline void setCodes(Shape shape, uint32_t* leaf, int index, Code code, int length = 1) {
  const uint32_t run = ((1U << length) - 1) << index % 32;
  for (int plane = 0; plane < shape.planes; ++plane) {
    uint32_t& word = leaf[plane * shape.planeWords() + index / 32];
    word = (code >> plane & 1) != 0 ? word | run : word & ~run;
  }
}

// Gives one word of a bitmap of the cells whose code shares a bit with `mask`.
inline uint32_t occupiedWord(Shape shape, const uint32_t* leaf, int word, unsigned mask = ~0U) {
  uint32_t occupied = 0;
  for (int plane = 0; plane < shape.planes; ++plane) {
    if ((mask >> plane & 1) != 0) occupied |= leaf[plane * shape.planeWords() + word];
  }
  return occupied;
}

// Calls visit(index, code) for each non-empty cell.
template <class Visit>
void forEachLeafCell(Shape shape, const uint32_t* leaf, const Visit& visit) {
  for (int word = 0; word < shape.planeWords(); ++word) {
    for (uint32_t rest = occupiedWord(shape, leaf, word); rest != 0; rest &= rest - 1) {
      const int index = word * 32 + std::countr_zero(rest);
      visit(index, codeAt(shape, leaf, index));
    }
  }
}

}  // namespace vivarium
