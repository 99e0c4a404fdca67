// The interface of the algorithms that hold a pattern and advance it under one rule.
#pragma once

#include <memory>
#include <optional>

#include "base/deadline.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

enum class Algorithm : uint8_t { Auto, Tiles, HashLife };

// Only one stepper at a time may run HashLife on a store. Others may share the store under Algorithm::Tiles.
class Stepper {
 public:
  virtual ~Stepper() = default;

  virtual const Pattern& pattern() = 0;
  // The new pattern must be in the same store as the old one.
  virtual void setPattern(const Pattern& pattern) = 0;
  // The number of cells whose code shares a bit with `mask`, if that is quicker to find than `pattern()`.
  virtual std::optional<uint64_t> quickCount(Code mask) const = 0;

  // Advances the pattern and `generation` until `target` or the deadline. The two still agree after a
  // std::bad_alloc. Time is read only from the deadline's clock.
  virtual void advance(BigInt& generation, const BigInt& target, Deadline deadline) = 0;
};

}  // namespace vivarium
