// The working area for one rectangle of cells: a copy of them with a margin of neighbours, and the tables of
// running sums from which their verdicts come.
#pragma once

#include "families/larger_than_life/stencil.hpp"
#include "families/larger_than_life/sum_kernel.hpp"

namespace vivarium::ltl {

class Window {
 public:
  Window(const Rule& rule, Budget& budget);

  // Prepares for a rectangle of this size, and returns the rows to copy it into, margin included.
  Rows open(int width, int height);
  // Builds the tables, once the cells have been copied in.
  void buildTables();

  // The most rows to give `judge` in one call, so that each call is brief.
  int rowsAtOnce() const { return rowsAtOnce_; }
  // Computes the verdicts of some rows. `startsOdd` is the parity of x + y at their first cell.
  Rows judge(int top, int height, bool oddGeneration, bool startsOdd);

  uint64_t bytes() const { return cells_.size() + tables_.size(); }
  // An estimate of the time spent so far. The unit is the time that one cell takes under the simplest rule.
  double work() const { return work_; }
  void addWork(double work) { work_ += work; }

 private:
  // A triangular grid has two orientations, for triangles that point up and down. Other grids have one.
  struct Orientation {
    Stencil stencil;
    std::vector<Judgement::Pair> pairs;
    std::vector<Judgement::Tap> taps;
  };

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
  int rowsAtOnce_ = 0;
  int tableBytes_ = 0;
  Buffer<uint8_t> cells_;
  Buffer<uint8_t> tables_;
  Buffer<uint8_t> verdicts_;
  double work_ = 0;
};

}  // namespace vivarium::ltl
