// A reusable working array. Unlike a vector that is cleared and resized, it does not zero its items again.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace vivarium {

template <class T = uint32_t>
class Scratch {
 public:
  T* take(size_t count) {
    if (count > items_.size()) [[unlikely]] {
      grow(count);
    }
    count_ = count;
    return items_.data();
  }
  // After this, taking up to `count` items allocates nothing.
  void reserve(size_t count) {
    if (count > items_.size()) items_.resize(count);
  }
  std::span<T> taken() { return {items_.data(), count_}; }

 private:
  [[gnu::noinline]] void grow(size_t count) { items_.resize(count + count / 2); }

  std::vector<T> items_;
  size_t count_ = 0;
};

}  // namespace vivarium
