// Arithmetic on 128 small numbers at once: vector b of a Sum holds bit b of each number.
#pragma once

#include <bit>
#include <cstddef>

#include "kernel/block.hpp"

namespace vivarium {

template <class V, size_t kBits>
using Sum = std::array<V, kBits>;

template <class V>
[[gnu::always_inline]] inline Sum<V, 2> addThree(V a, V b, V c) {
  const V either = a ^ b;
  return {either ^ c, (a & b) | (either & c)};
}

// The top bit saturates: it is set whenever the bits below it cannot hold the sum.
template <size_t kBits, class V, size_t kA, size_t kB>
[[gnu::always_inline]] inline Sum<V, kBits> add(const Sum<V, kA>& a, const Sum<V, kB>& b, V carry = V{}) {
  static_assert(kA <= kBits && kB <= kBits);
  Sum<V, kBits> sum;
  unrolled<kBits>([&](auto bit) INLINED {
    const V fromA = bit < int{kA} ? a[bit % kA] : V{};
    const V fromB = bit < int{kB} ? b[bit % kB] : V{};
    const Sum<V, 2> column = addThree(fromA, fromB, carry);
    sum[bit] = bit + 1 < int{kBits} ? column[0] : fromA | fromB | carry;
    carry = column[1];
  });
  return sum;
}

constexpr size_t bitsFor(int most) { return std::bit_width(static_cast<unsigned>(most)); }

// How many of input(kFirst) to input(kFirst + kCount - 1) are set.
template <int kCount, int kFirst = 0, class Input>
[[gnu::always_inline]] inline auto countSet(const Input& input) {
  using V = decltype(input(0));
  if constexpr (kCount <= 1) {
    return Sum<V, 1>{kCount == 1 ? input(kFirst) : V{}};
  } else {
    // One input rides in as the carry. The first part fills its bits, so that no adder is wasted.
    constexpr int kPart = static_cast<int>(std::bit_floor(static_cast<unsigned>(kCount))) - 1;
    const auto part = countSet<kPart, kFirst + 1>(input);
 const auto rest = countSet<kCount - 1 - kPart, kFirst + 1 + kPart>(input);
 return add<bitsFor(kCount)>(part, rest, input(kFirst));
  }
}

// Where `part` is more than half of `whole`.
template <class V, size_t kBits>
[[gnu::always_inline]] inline V isMajority(const Sum<V, kBits>& part, const Sum<V, kBits>& whole) {
  V greater{};
  unrolled<kBits>([&](auto bit) INLINED {
    const V half = bit + 1 < int{kBits} ? whole[(bit + 1) % kBits] : V{};
    greater = (part[bit] & ~half) | (greater & ~(part[bit] ^ half));
  });
  return greater;
}

// Any birth and survival counts from 0 to kMost, without a branch. Every function of bits is an XOR
// of ANDs of them; the masks say which terms this one has, and Horner's scheme adds them up.
template <class V, int kMost>
class CountTable {
 public:
  // Bit n says what becomes of a cell with a count of n.
  CountTable(uint32_t ifDead, uint32_t ifAlive) {
    for (int term = 0; term <= kMost; ++term) {
      for (int count = 0; count <= term; ++count) {
        if ((count & ~term) != 0) continue;
        if ((ifDead >> count & 1) != 0) always_[term] = ~always_[term];
        if (((ifDead ^ ifAlive) >> count & 1) != 0) whenAlive_[term] = ~whenAlive_[term];
      }
    }
  }

  static constexpr size_t kBits = bitsFor(kMost);

  [[gnu::always_inline]] V operator()(const Sum<V, kBits>& count, V alive) const {
    return terms<0, kBits>(count, alive);
  }

 private:
  template <int kFirst, int kFreeBits>
  [[gnu::always_inline]] V terms(const Sum<V, kBits>& count, V alive) const {
    if constexpr (kFirst > kMost) {
      return V{};
    } else if constexpr (kFreeBits == 0) {
      return always_[kFirst] ^ (alive & whenAlive_[kFirst]);
    } else {
      constexpr int kBit = kFreeBits - 1;
      const V without = terms<kFirst, kBit>(count, alive);
 const V sum = without ^ (count[kBit] & terms<kFirst + (1 << kBit), kBit>(count, alive));
 return kBit == 0 ? pinned(sum) : sum;
    }
  }

  std::array<V, kMost + 1> always_{};
  std::array<V, kMost + 1> whenAlive_{};
};

}  // namespace vivarium
