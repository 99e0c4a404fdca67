// Cell counters that cache their count for each node. After a step or an edit, only new nodes are counted.
#pragma once

#include <vector>

#include "tree/node_map.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

// A NodeMap that empties itself when it grows large, or when a collection has renumbered the nodes.
template <class Value>
class NodeCache : public NodeMap<Value> {
 public:
  // This must be called before each walk.
  void prepareFor(const Pattern& pattern) {
    if (epoch_ != pattern.store().epoch() || this->size() > kMostKept) this->clear();
    epoch_ = pattern.store().epoch();
  }

 private:
  static constexpr size_t kMostKept = 1 << 18;
  uint64_t epoch_ = 0;
};

// Counts exactly the cells whose code shares a bit with a mask.
class CellCounter {
 public:
  explicit CellCounter(Code mask) : mask_(mask) {}
  BigInt count(const Pattern& pattern);

 private:
  uint64_t countSmall(const Store& store, int level, NodeId id);
  BigInt countLarge(const Store& store, int level, NodeId id);

  Code mask_;
  NodeCache<uint64_t> small_;
  NodeCache<BigInt> large_;
};

// Counts the cells that have each of a list of codes. Counts are doubles, so very large ones are rounded.
class StateCounter {
 public:
  explicit StateCounter(std::vector<Code> codes) : codes_(std::move(codes)) {}
  std::vector<double> count(const Pattern& pattern);

 private:
  void add(const Store& store, int level, NodeId id, std::vector<double>& totals);

  std::vector<Code> codes_;
  NodeCache<std::vector<double>> known_;
};

}  // namespace vivarium
