// Explicit loop unrolling. The compiler unrolls no other loops, which keeps the WebAssembly small.
#pragma once

#include <utility>

// Lambdas use this spelling, because g++ 12 ignores [[gnu::always_inline]] on them.
#define INLINED __attribute__((always_inline))

namespace vivarium {

// Calls body(index) for each index below kCount, with the index as a compile-time constant.
template <int kCount, class Body>
[[gnu::always_inline]] inline void unrolled(const Body& body) {
  [&]<int... kIndex>(std::integer_sequence<int, kIndex...>) INLINED {
    (body(std::integral_constant<int, kIndex>()), ...);
  }
  (std::make_integer_sequence<int, kCount>());
}

}  // namespace vivarium
