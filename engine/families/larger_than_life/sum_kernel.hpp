// The SIMD loops that build tables of running sums, and that turn each cell's sum into a verdict.
//
// Sums wrap round in the narrowest lanes that can tell a rule's sums apart: bytes for up to 255 neighbours.
// A table is one flat array whose sums run on from each row into the next. What they gather from outside a
// neighbourhood is in both entries of a difference, and cancels.
#pragma once

#include <span>

#include "families/larger_than_life/cell_kernel.hpp"

namespace vivarium::ltl {

// The recipe for a verdict: which table entries around a cell make its sum, and how that sum is tested.
struct Judgement {
  // Offsets are in bytes. Most taps weigh 1 or -1, and those are paired to avoid multiplying.
  struct Pair {
    int added;
    int taken;
  };
  struct Tap {
    int offset;
    int weight;
  };
  // A sum from `low` to `low + span` sets the bits of `verdict`. Each value is repeated in every lane.
  struct Test {
    Bytes low;
    Bytes span;
    Bytes verdict;
  };

  std::span<const Pair> pairs;
  std::span<const Tap> taps;
  std::span<const Test> tests;
};

// The loops for one width of lane. Sizes count cells, and are multiples of sixteen.
struct SumKernel {
  // Each loop takes up to this many cells at once, and so may go past the end of a row or a table.
  static constexpr int kCellsAtOnce = 64;

  int laneBytes;
  // Writes the weight of each cell's state into a lane. If `weights` is null, only state 1 counts.
  void (*weigh)(const uint8_t* cells, const uint8_t* weights, uint8_t* table, int size);
  // These write running sums along x: of the cells in state 1, and of the entries of another table.
  void (*countAcross)(const uint8_t* cells, uint8_t* sums, int size);
  void (*sumAcross)(const uint8_t* table, uint8_t* sums, int size);
  // Each entry of `sums` becomes that of `table` plus the sum `step` entries before it. It can work in place.
  void (*sumDown)(const uint8_t* table, uint8_t* sums, int step, int size);
  void (*judge)(const Judgement& judgement, Rows tables, Rows verdicts, int width, int height);
};

// The kernel with the narrowest lanes that can tell apart sums which differ by up to `span`.
const SumKernel& sumKernelFor(uint64_t span);

// Replaces every other verdict with the one in `others`, as on a checkerboard, for the two kinds of triangle.
void interleave(Rows verdicts, Rows others, int width, int height, bool takesFirst);

}  // namespace vivarium::ltl
