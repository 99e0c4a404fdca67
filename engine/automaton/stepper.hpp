// Holds a pattern and advances it under one rule, by whatever means.
#pragma once

#include <memory>
#include <optional>

#include "base/deadline.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

enum class Algorithm : uint8_t { Auto, Tiles, HashLife };

// A store serves one stepper's HashLife at a time. Others may share it under Algorithm::Tiles.
class Stepper {
 public:
  virtual ~Stepper() = default;

  virtual const Pattern& pattern() = 0;
  // The new pattern is of the same store.
  virtual void setPattern(const Pattern& pattern) = 0;
  // The cells whose code shares a bit with `mask`, if counting them is quicker than making `pattern`.
  virtual std::optional<uint64_t> quickCount(Code mask) const = 0;

  // Moves `generation` and the pattern on together until `target` or the deadline. They are still
  // together if it throws std::bad_alloc. The deadline's clock is the only one that it reads.
  virtual void advance(BigInt& generation, const BigInt& target, Deadline deadline) = 0;
};

}  // namespace vivarium
