// Advances a pattern one generation at a time, stepping only the blocks near a change. It is the
// quicker way for chaos, where HashLife has nothing to remember.
//
// The tiles are a working copy of a tree, written back when somebody needs it. Phase 1 is stored one
// cell out of line with phase 0, so each has a tree of its own, and each write-back replaces only the
// blocks that were stepped since that phase's last.
#pragma once

#include <memory>

#include "base/deadline.hpp"
#include "kernel/kernel.hpp"
#include "tree/builder.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

class Tiles {
 public:
  // Places are 64-bit numbers, so a wider tree is for HashLife alone.
  static constexpr int kMaxLevel = kOffsetBits - 1;
  // What each non-empty block of a pattern costs, with the memory to write it back.
  static uint64_t bytesPerBlock(Shape shape);
  static std::unique_ptr<Tiles> load(const Pattern& pattern, const AnyKernel& kernel);

  virtual ~Tiles() = default;

  // Does at least one generation. If it runs out of memory, only `steps` and `pattern` may follow.
  virtual void advance(uint64_t generations, bool oddGeneration, Deadline deadline) = 0;
  // The generations done since loading.
  uint64_t steps() const { return steps_; }
  // Whether every further generation will repeat the one before last.
  bool isSettled() const { return settled_; }
  virtual uint32_t tileCount() const = 0;

  virtual Pattern pattern() = 0;
  virtual uint64_t countCells(Code mask) = 0;

 protected:
  uint64_t steps_ = 0;
  bool settled_ = false;
};

}  // namespace vivarium
