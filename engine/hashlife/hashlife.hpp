// Gosper's HashLife, in any number of dimensions: the future of a node's middle is made of the futures
// of smaller nodes, and each is worked out once and kept as that node's memo.
//
// A memo's tag says how many generations it looks ahead, so changing speed discards nothing.
//
// A leap is never resumed, only started again: the memos bring it straight back to where it was. That
// one mechanism serves both for time slices and for collecting garbage in the middle of a leap. All
// that it needs is for the nodes being worked on to keep their memos, and `levels_` holds those.
#pragma once

#include <optional>
#include <vector>

#include "base/deadline.hpp"
#include "kernel/kernel.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

template <int D>
class HashLife final : Roots {
 public:
  // Takes over the store's memos.
  HashLife(const std::shared_ptr<Store>& store, const Kernel<D>& kernel);

  // The pattern 2^exponent generations on, or nothing if the deadline comes first. Throws
  // std::bad_alloc when even a collection leaves too little room to work in.
  std::optional<Pattern> leap(const Pattern& pattern, int exponent, bool oddGeneration, Deadline deadline);
  // Lets go of an unfinished leap.
  void abandon() { levels_.clear(); }

 private:
  static constexpr int kChildren = 1 << D;
  static constexpr int kParts = D == 2 ? 9 : 27;
  static constexpr int kRecordWords = kChildren + Store::kMemoWords;
  static constexpr int kBlockLevel = Block<D>::kLevel;
  using Key = std::array<NodeId, kChildren>;

  struct Level {
    RecordSet* nodes = nullptr;
    uint32_t tag = 0;
    // The overlapping nodes of this level that the level above is working on.
    std::array<NodeId, kParts> parts{};
    std::array<NodeId, kChildren> quarters{};
  };
  struct Interrupted {};

  void visit(Visitor& visitor) override;
  bool keepsMemos() const override { return true; }

  Pattern leapOnce(const Pattern& pattern);
  void makeRoom();

  NodeId future(int level, NodeId id);
  NodeId computeFuture(int level, NodeId id);
  NodeId stepBlock(const NodeId* leaves, int generations);
  NodeId middleOf(int level, const Key& children);
  template <size_t kCount>
  void internAll(int level, const std::array<Key, kCount>& keys, NodeId* ids);
  template <size_t kCount>
  void futures(int level, const std::array<NodeId, kCount>& ids, std::array<NodeId, kCount>& results);

  Key childrenOf(int level, NodeId id) const {
    Key children;
    std::memcpy(children.data(), levels_[level].nodes->template at<kRecordWords>(id), sizeof children);
    return children;
  }

  const Kernel<D>& kernel_;
  std::vector<Level> levels_;
  int exponent_ = 0;
  bool odd_ = false;
  Deadline deadline_ = Deadline::never();

  uint32_t computed_ = 0;  // since the leap last started
};

}  // namespace vivarium
