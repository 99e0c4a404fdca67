// The nodes of immutable quadtrees or octrees, each stored once, so that equal means same number.
//
// Each level has its own records and its own numbers, with 0 as the empty node at every level. A
// leaf's record is its bit planes. Any other record is its children, then a memo: a node one level
// down, and a tag, that the store keeps alive and renumbers but does not interpret. HashLife puts
// results there, in the cache line that the look-up has just read.
//
// Numbers change only in a collection, which nothing here starts by itself: an operation may hold plain
// numbers throughout, and when it runs out of memory its caller collects and starts it again.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/budget.hpp"
#include "base/record_set.hpp"
#include "tree/leaf.hpp"

namespace vivarium {

using NodeId = uint32_t;
// In 2D the last four are 0.
using Children = std::array<NodeId, 8>;

// High enough for the whole of space, and for the margins that stepping adds around it.
constexpr int kMaxLevel = kLimitBits + 12;

class Store;

// Numbers that a collection must keep alive and bring up to date.
class Roots {
 public:
  struct Visitor {
    virtual void operator()(int level, NodeId& id) = 0;
    virtual ~Visitor() = default;
  };

  explicit Roots(std::shared_ptr<Store> store);
  Roots(const Roots& other) : Roots(other.store_) {}
  Roots& operator=(const Roots& other);
  virtual ~Roots() { unlink(); }

  Store& store() const { return *store_; }
  const std::shared_ptr<Store>& sharedStore() const { return store_; }

 private:
  friend class Store;
  virtual void visit(Visitor& visitor) = 0;
  // Whether the memos of these nodes outlive even a collection that drops all others.
  virtual bool keepsMemos() const { return false; }
  void link();
  void unlink();

  std::shared_ptr<Store> store_;
  Roots* previous_ = nullptr;
  Roots* next_ = nullptr;
};

class Store {
 public:
  static constexpr int kMemoWords = 2;
  enum class Memos : uint8_t { Keep, Drop };

  Store(Shape shape, std::shared_ptr<Budget> budget);

  Shape shape() const { return shape_; }
  Budget& budget() const { return *budget_; }
  const std::shared_ptr<Budget>& sharedBudget() const { return budget_; }
  uint64_t bytes() const;

  NodeId leaf(const uint32_t* words);
  NodeId node(int level, const Children& children);

  // Valid until the next leaf is made.
  const uint32_t* leafWords(NodeId id) const { return levels_[shape_.leafLevel()]->at(id); }
  Children children(int level, NodeId id) const;
  NodeId child(int level, NodeId id, int index) const { return id == 0 ? 0 : levels_[level]->at(id)[index]; }

  RecordSet& records(int level);

  // Frees the nodes that no Roots reach, and renumbers the rest in their old order.
  void collect(Memos memos);
  // The same for one level. Going down from `topLevel` makes a whole collection, and between two levels
  // the store may be used as ever.
  void collectLevel(int level, Memos memos);
  int topLevel() const { return static_cast<int>(levels_.size()) - 1; }
  void forgetMemos();
  // Differs between stores and changes with each collection: whoever remembers numbers without being
  // Roots must then forget them.
  uint64_t epoch() const { return epoch_; }

 private:
  friend class Roots;
  class Collector;
  static uint64_t newEpoch();

  Shape shape_;
  std::shared_ptr<Budget> budget_;
  std::vector<std::unique_ptr<RecordSet>> levels_;
  Roots* roots_ = nullptr;
  uint64_t epoch_ = newEpoch();
};

// Runs an operation, and once more after a collection if it runs out of memory.
template <class Operation>
auto retryAfterCollecting(Store& store, const Operation& operation) {
  try {
    return operation();
  } catch (const std::bad_alloc&) {
    store.collect(Store::Memos::Drop);
    return operation();
  }
}

}  // namespace vivarium
