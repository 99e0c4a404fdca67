// Finds an object's apgcode: the shortest encoding of any phase and orientation. ASCII order breaks ties.
//
// With more states or dimensions, there is one encoding for each bit of the state number in each plane
// of z, and underscores join them. Colours and corpses are left out, so a block is xs4_33 under any variant.
#pragma once

#include <string>

#include "analysis/timed_cells.hpp"
#include "automaton/automaton.hpp"

namespace vivarium {

class ApgcodeFinder {
 public:
  // If any phase is wider than this, the code is ov_ followed by the kind and number, as in apgsearch.
  static constexpr int64_t kLargestSide = 256;

  explicit ApgcodeFinder(const Automaton& rule) : rule_(rule) {}

  // The cells must be sorted, and any triangles must be the right way up.
  void addPhase(CellSpan cells);
  // This takes the place of `addPhase` for a phase that is too large to list.
  void addOversizedPhase(const BigInt& population);
  bool isOversized() const { return isOversized_; }
  // The code is empty if no cell counts in the population.
  std::string apgcode(int period, bool moves) const;

 private:
  void addOrientation(std::span<const Offset> places, std::span<const int> states);

  const Automaton& rule_;
  std::string best_;
  BigInt population_;
  bool isOversized_ = false;
};

}  // namespace vivarium
