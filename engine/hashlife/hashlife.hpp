// Gosper's HashLife, in any number of dimensions: the future of a node's middle is made of the futures
// of smaller nodes, and each is worked out once and kept as that node's memo.
//
// A memo's tag says how many generations it looks ahead, so changing speed discards nothing.
//
// Large runs wait on memory, one look-up after another. So the recursion takes a batch of nodes of one
// level at a time: they do not depend on each other, and the processor overlaps their cache misses.
//
// An interrupted leap is never resumed, only started again: the memos bring it straight back to where it was.
// That one mechanism serves for time slices, for collecting garbage in the middle of a leap, and for
// reserving more records for threads. It only needs the nodes being worked on to keep their memos, so those
// nodes are roots.
#pragma once

#include <memory>
#include <optional>

#include "base/deadline.hpp"
#include "kernel/kernel.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

class HashLife {
 public:
  // Clears the store's memos, which HashLife then uses for its results.
  static std::unique_ptr<HashLife> start(const std::shared_ptr<Store>& store, const AnyKernel& kernel);

  virtual ~HashLife() = default;

  // Gives the pattern 2^exponent generations on, or nothing if the deadline comes first. Throws
  // std::bad_alloc when even a collection leaves too little memory to work in.
  virtual std::optional<Pattern> leap(const Pattern& pattern, int exponent, bool oddGeneration,
                                      Deadline deadline) = 0;
  // Releases the nodes of an unfinished leap, so that they can be collected.
  virtual void abandon() = 0;
};

}  // namespace vivarium
