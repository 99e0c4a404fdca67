// Builds a pattern from runs of cells that come in any order, in time and memory proportional to the runs.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "tree/pattern.hpp"

namespace vivarium {

// Offsets stay below this in size, so that their sums and differences cannot overflow.
constexpr int kOffsetBits = 61;
constexpr int64_t kMaxOffset = int64_t{1} << kOffsetBits;

class PatternBuilder {
 public:
  explicit PatternBuilder(std::shared_ptr<Store> store);

  // Sets `length` cells along x. A later run overwrites an earlier one, if both are shorter than a strip.
  // Throws std::bad_alloc at the memory limit, and at once for a run whose leaves, unshared, would pass it.
  void add(const Offset& start, Code code, int64_t length = 1);
  // Gives the pattern, with the cells' offsets counted from `origin`.
  Pattern finish(const Point& origin = {});

 private:
  // A strip is one leaf repeated 16^scale times along x, so a long run takes a few records.
  static constexpr int kScaleBits = 4;
  static constexpr int kScales = 5;

  uint32_t* leafAt(const Offset& place);
  uint32_t* stripAt(int scale, const Offset& place);

  std::shared_ptr<Store> store_;
  Shape shape_;
  std::vector<RecordSet> strips_;  // by scale, keyed by the place of their first leaf
  Offset lastPlace_{};
  uint32_t* lastLeaf_ = nullptr;
};

// A node and its position, which is in units of the node's own side.
struct PlacedNode {
  Offset place;
  NodeId id;
};

// Gives `base` with some of its nodes of one level replaced. Their places count from its origin, lie inside
// it, and are all different. The span is reordered.
Pattern withNodes(const Pattern& base, int level, std::span<PlacedNode> nodes);

}  // namespace vivarium
