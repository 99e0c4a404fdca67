// Three more levels of HashLife below the tree's leaves, for kernels that are slow for each cell. The 16×16,
// 8×8 and 4×4 squares in a block recur far more often than the block does.
//
// Their records are like a node's, so the same recursion serves. The children of a 4×4 square are the cells
// themselves, as in Kernel::stepSquares. All of this is a cache, which no tree refers to.
#pragma once

#include <span>
#include <vector>

#include "base/function_ref.hpp"
#include "tree/store.hpp"

namespace vivarium {

class SmallSquares {
 public:
  static constexpr int kLowestLevel = 2;
  // HashLife lists the store's leaves as this level, because the 16×16 squares have the leaves' own.
  static constexpr int kLeaves = 0;
  // Interns keys at a level, in the way that suits the calling thread.
  using Intern = FunctionRef<void(int level, const uint32_t* keys, size_t count, NodeId* ids)>;

  explicit SmallSquares(Store& store);

  RecordSet& records(int level) { return levels_[level - kLowestLevel]; }

  // These replace the numbers of leaves with those of the 16×16 squares of the same cells, and the reverse.
  void leavesToSquares(std::span<NodeId> ids, Intern intern);
  void squaresToLeaves(std::span<NodeId> ids, Intern intern);

  // Threads may share the two above, but not these. No square may be being worked on during `clearIfLarge`.
  void clearIfLarge();
  // This must be called after any collection of the store.
  void forgetStaleLeaves();
  // Allocates what the two conversions need for all the records that have been reserved.
  void reserve();

 private:
  NodeId squareOf(const uint32_t* leaf, int level, int index, Intern intern);
  void writeLeaf(NodeId square, uint32_t* leaf);
  void link(NodeId leaf, NodeId square);
  void forgetLeaves();

  Store& store_;
  std::vector<RecordSet> levels_;
  // An entry is 0 if it is not known yet. Both maps are valid for only one epoch of the store.
  Buffer<NodeId> squareOfLeaf_;
  Buffer<NodeId> leafOfSquare_;
  uint64_t epoch_ = 0;
};

}  // namespace vivarium
