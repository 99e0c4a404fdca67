// Sooner or later a bounded grid repeats itself, perhaps further along an infinite side, and whole cycles
// can then be skipped. Brent's method finds that with one remembered pattern.
#pragma once

#include <optional>

#include "automaton/topology.hpp"

namespace vivarium {

class CycleSkipper {
 public:
  // Shorter runs are not worth the search.
  static constexpr int64_t kLeastRun = 1 << 14;

  explicit CycleSkipper(const Topology& topology) : topology_(topology) {}

  // To be called at regular points of a run. If the pattern has been seen before, this moves it and
  // `generation` on by as many cycles as come before `target`.
  void skip(Pattern& pattern, BigInt& generation, const BigInt& target);
  // For when the pattern is changed other than by running.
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
