// A table of computed values by key. It lets a walk over a tree visit each shared node only once.
#pragma once

#include <array>
#include <cstring>
#include <type_traits>

#include "base/record_set.hpp"

namespace vivarium {

// `kKeyWords` must be even, because keys are hashed two words at a time.
template <int kKeyWords, class Value = uint32_t>
class Memo {
  static_assert(std::is_trivially_copyable_v<Value> && sizeof(Value) % sizeof(uint32_t) == 0);

 public:
  using Key = std::array<uint32_t, kKeyWords>;

  explicit Memo(Budget& budget) : records_(budget, kKeyWords, kKeyWords + sizeof(Value) / sizeof(uint32_t)) {}

  // Gives the stored value, or stores the result of `compute`, which may itself call `remember`.
  template <class Compute>
  Value remember(const Key& key, const Compute& compute) {
    Value value;
    if (const uint32_t id = records_.find(key.data())) {
      std::memcpy(static_cast<void*>(&value), records_.at(id) + kKeyWords, sizeof value);
    } else {
      value = compute();
      std::memcpy(records_.at(records_.intern(key.data())) + kKeyWords, &value, sizeof value);
    }
    return value;
  }

  uint32_t size() const { return records_.size(); }

 private:
  RecordSet records_;
};

}  // namespace vivarium
