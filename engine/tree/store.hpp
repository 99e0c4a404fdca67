// The nodes of immutable quadtrees or octrees. Each is stored once, so equal nodes have the same number.
//
// Each level has its own records and its own numbers, with 0 as the empty node at every level. A
// leaf's record is its bit planes. Any other record is its children, then a memo: a node one level
// down, and a tag, that the store keeps alive and renumbers but does not interpret. HashLife puts
// results there, in the cache line that the look-up has just read.
//
// Numbers change only in a garbage collection, which the store never starts by itself. So an operation may
// hold plain numbers throughout. If it runs out of memory, its caller collects and starts it again.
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
// In 2D, the last four children are 0.
using Children = std::array<NodeId, 8>;

// A root of this level spans the whole of space, and the margins that stepping adds around it.
constexpr int kMaxLevel = kLimitBits + 12;

class Store;

// The base of every object that holds node numbers, which a collection must keep alive and renumber.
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
  // Returns whether these nodes keep their memos even in a collection that drops all other memos.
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

  // Makes many leaves or nodes of one level at once, from their words or children in a row.
  void internAll(int level, const uint32_t* keys, size_t count, NodeId* ids);

  // The pointer is valid until the next leaf is made.
  const uint32_t* leafWords(NodeId id) const { return levels_[shape_.leafLevel()]->at(id); }
  Children children(int level, NodeId id) const;
  NodeId child(int level, NodeId id, int index) const { return id == 0 ? 0 : levels_[level]->at(id)[index]; }

  RecordSet& records(int level);

  // Frees the nodes that no Roots reach, and renumbers the rest in their old order.
  void collect(Memos memos);
  // Collects one level. Doing so from `topLevel` down makes a whole collection, and the store may be used
  // normally between two levels.
  void collectLevel(int level, Memos memos);
  int topLevel() const { return static_cast<int>(levels_.size()) - 1; }
  void forgetMemos();
  // The epoch differs between stores, and changes with each collection. A cache that holds node numbers
  // without being Roots must be emptied when it changes.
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
