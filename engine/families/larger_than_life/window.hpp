// The working area for one rectangle of cells: a copy of them with a margin of neighbours, and the tables of
// running sums from which their verdicts come.
#pragma once

#include "base/threads.hpp"
#include "families/larger_than_life/stencil.hpp"
#include "families/larger_than_life/sum_kernel.hpp"

namespace vivarium::ltl {

// Each thread needs a window of its own.
class alignas(threads::kPadding) Window {
 public:
  Window(const Rule& rule, Budget& budget);

  // Allocates what a rectangle of up to this size needs.
  void reserve(int width, int height);
  // Prepares for a rectangle that has been reserved for, and returns the rows to copy it into, margin
  // included.
  Rows open(int width, int height);
  // Builds the tables, once the cells have been copied in.
  void buildTables();

  // The most rows that `judge` has room for in one call.
  int rowsAtOnce() const;
  // Computes the verdicts of some rows. `startsOdd` is the parity of x + y at their first cell.
  Rows judge(int top, int height, bool oddGeneration, bool startsOdd);

  uint64_t bytes() const;
  // An estimate of the time that a rectangle takes, in units of one cell's time under the simplest rule.
  double workFor(int width, int height) const;
  // The most rows of this width that take only a few milliseconds, or 1.
  int rowsInSlice(int width) const;

 private:
  // A triangular grid has two orientations, for triangles that point up and down. Other grids have one.
  struct Orientation {
    Stencil stencil;
    std::vector<Judgement::Pair> pairs;
    std::vector<Judgement::Tap> taps;
  };

  int strideFor(int width) const;
  double workPerCell() const;
  void assignTables();
  void placeTaps(Orientation& orientation) const;
  uint8_t* table(int index) const;

  const Rule& rule_;
  Budget& budget_;
  std::vector<Orientation> orientations_;
  const SumKernel* kernel_;
  std::array<std::vector<Judgement::Test>, 2> tests_;  // The index is the generation's parity.
  // The slot in memory of each of the stencil's tables, or -1 for a table that has no taps.
  std::array<int, 4> slots_ = {-1, -1, -1, -1};
  int slotCount_ = 1;

  int width_ = 0;
  int stride_ = 0;
  int size_ = 0;
  int tableBytes_ = 0;
  Buffer<uint8_t> cells_;
  Buffer<uint8_t> tables_;
  Buffer<uint8_t> verdicts_;
};

}  // namespace vivarium::ltl
