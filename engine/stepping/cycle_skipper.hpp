// Sooner or later a bounded grid repeats itself, perhaps further along an infinite side, and whole cycles can
// then be skipped. Brent's method finds the cycle while remembering only one earlier pattern.
#pragma once

#include <optional>

#include "automaton/topology.hpp"

namespace vivarium {

class CycleSkipper {
 public:
  // Shorter runs are not worth the search.
  static constexpr int64_t kLeastRun = 1 << 14;

  explicit CycleSkipper(const Topology& topology) : topology_(topology) {}

  // The caller calls this at regular points of a run. If the pattern has been seen before, this advances it
  // and `generation` by as many whole cycles as fit before `target`.
  void skip(Pattern& pattern, BigInt& generation, const BigInt& target);
  // This must be called when the pattern is edited.
  void forget() { checkpoint_.reset(); }

 private:
  struct Checkpoint {
    Pattern pattern;
    BigInt generation;
    BigInt interval;
  };

  Topology topology_;
  std::optional<Checkpoint> checkpoint_;
};

}  // namespace vivarium
