// The settings of one leap, which all its threads share. They do not change while those threads run.
#pragma once

#include <optional>
#include <vector>

#include "base/deadline.hpp"
#include "hashlife/small_squares.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

struct Leap {
  // Gives the tag of the memos that this leap reads and writes at a level.
  uint32_t tagAt(int level) const { return 2 * (1 + std::min(exponent, level - 2)) + (isOdd ? 1 : 0); }

  // Builds as much of a set's index as `count` more records need, unless the deadline comes first.
  void prepare(RecordSet& set, size_t count) const {
    while (!set.prepareFor(count)) {
      if (deadline.hasPassed()) throw Interrupted();
    }
  }

  // These are indexed by level, with the leaves at SmallSquares::kLeaves. Unused levels are null.
  std::vector<RecordSet*> records;
  std::optional<SmallSquares> squares;
  int lowestLevel = 0;  // the lowest level that has memos
  int exponent = 0;
  bool isOdd = false;
  size_t batchSize = 0;
  // This tag marks the nodes that are claimed. Each attempt takes a new one, so none need be erased.
  uint32_t claimedTag = 0;
  Deadline deadline = Deadline::never();
  // An attempt also ends at this time, so that the next one can have another number of threads.
  Deadline endOfAttempt = Deadline::never();
};

}  // namespace vivarium
