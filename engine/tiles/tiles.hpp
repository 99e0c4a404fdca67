// Advances a pattern one generation at a time, stepping only the blocks near a change. It is the
// quicker way for chaos, where HashLife has nothing to remember.
//
// The tiles are a working copy of a tree, written back on demand.
#pragma once

#include <memory>

#include "base/deadline.hpp"
#include "kernel/kernel.hpp"
#include "tree/builder.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

class Tiles {
 public:
  // Tiles have 64-bit places, so only HashLife can run a tree of a higher level.
  static constexpr int kMaxLevel = kOffsetBits - 1;
  // Gives the memory for each non-empty block of a pattern, including what writing it back will take.
  static uint64_t bytesPerBlock(Shape shape);
  static std::unique_ptr<Tiles> load(const Pattern& pattern, const AnyKernel& kernel);

  virtual ~Tiles() = default;

  // Copies the pattern into the tiles until the deadline, and returns whether all of it is there.
  virtual bool finishLoading(Deadline deadline) = 0;
  // Finishes loading, and runs at least one generation. After it runs out of memory, only `steps` and
  // `pattern` may be called.
  virtual void advance(uint64_t generations, bool oddGeneration, Deadline deadline) = 0;
  // Counts the generations run since loading.
  uint64_t steps() const { return steps_; }
  // Returns whether every further generation will repeat the one before last.
  bool isSettled() const { return settled_; }
  virtual uint32_t tileCount() const = 0;

  virtual Pattern pattern() = 0;
  virtual uint64_t countCells(Code mask) = 0;

 protected:
  uint64_t steps_ = 0;
  bool settled_ = false;
};

}  // namespace vivarium
