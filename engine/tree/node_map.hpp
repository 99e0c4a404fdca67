// Remembers an answer for each node, which is what makes a walk over shared nodes quick.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "tree/store.hpp"

namespace vivarium {

template <class Value>
class NodeMap {
 public:
  template <class Compute>
  const Value& remember(int level, NodeId id, const Compute& compute) {
    const uint64_t key = uint64_t{id} * (kMaxLevel + 1) + level;
    const auto known = values_.find(key);
    return known != values_.end() ? known->second : values_.emplace(key, compute()).first->second;
  }

  size_t size() const { return values_.size(); }
  void clear() { values_ = {}; }

 private:
  std::unordered_map<uint64_t, Value> values_;
};

}  // namespace vivarium
