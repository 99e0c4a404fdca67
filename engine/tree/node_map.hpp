// A table of computed values by node. Unlike a Memo, it holds any type, and is outside the memory limit.
#pragma once

#include <optional>
#include <vector>

#include "base/memo.hpp"
#include "tree/store.hpp"

namespace vivarium {

template <class Value>
class NodeMap {
 public:
  // The reference is valid until the next call.
  template <class Compute>
  const Value& remember(int level, NodeId id, const Compute& compute) {
    if (!places_) places_.emplace(Budget::unlimited());
    const uint32_t place = places_->remember({static_cast<uint32_t>(level), id}, [&] {
      Value value = compute();
      values_.push_back(std::move(value));
      return static_cast<uint32_t>(values_.size() - 1);
    });
    return values_[place];
  }

  size_t size() const { return values_.size(); }
  void clear() { *this = {}; }

 private:
  std::optional<Memo<2>> places_;
  std::vector<Value> values_;
};

}  // namespace vivarium
