// SIMD loops over cells that are stored one to a byte, sixteen at a time. Each loop may read up to fifteen
// bytes past the end of a row.
#pragma once

#include <cstdint>
#include <cstring>

#include "kernel/leaves.hpp"
#include "tree/leaf.hpp"

namespace vivarium::ltl {

using leaves::Bytes;
using leaves::load;
using leaves::store;

constexpr int kVectorCells = sizeof(Bytes);
constexpr int kWidestTile = 512;

// `right` and `bottom` are exclusive.
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  int width() const { return right - left; }
  int height() const { return bottom - top; }
  bool isEmpty() const { return right <= left; }
};

struct Rows {
  uint8_t* first;
  int stride;

  uint8_t* at(int x, int y) const { return first + static_cast<ptrdiff_t>(y) * stride + x; }
  Rows from(int x, int y) const { return {at(x, y), stride}; }
};

// A verdict is a byte whose bits say whether a cell's sum allows birth, and whether it allows survival.
constexpr uint8_t kBorn = 1;
constexpr uint8_t kSurvives = 2;

// Copies a rectangle. `mayOverrun` lets it write to the end of each row's last vector, which is quicker.
void copyCells(Rows from, Rows to, int width, int height, bool mayOverrun);

// Overwrites `next` with the successors of the cells in `now`, and returns the box around the cells of `next`
// that changed. Cells beyond `width`, up to the end of the last vector, become empty.
Rect applyVerdicts(Rows verdicts, Rows now, Rows next, int width, int height, int states);

// `size` is a multiple of sixteen.
uint32_t countNonEmpty(const uint8_t* cells, int size);

// These convert between 16×16 bytes and a leaf that holds the codes of Generations.
void unpackLeaf(const uint32_t* leaf, int planes, Rows cells);
// Returns false, and writes nothing, if all the cells are empty.
bool packLeaf(Rows cells, int planes, uint32_t* leaf);

}  // namespace vivarium::ltl
