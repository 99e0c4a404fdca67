// Working memory, which unlike a vector's is not cleared each time that it is used.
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
  std::span<T> taken() { return {items_.data(), count_}; }

 private:
  [[gnu::noinline]] void grow(size_t count) { items_.resize(count + count / 2); }

  std::vector<T> items_;
  size_t count_ = 0;
};

}  // namespace vivarium
