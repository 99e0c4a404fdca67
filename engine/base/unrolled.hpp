// Loops that must be unrolled. The compiler unrolls no others, which keeps the WebAssembly small.
#pragma once

#include <utility>

// For lambdas, on which g++ 12 ignores [[gnu::always_inline]].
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
