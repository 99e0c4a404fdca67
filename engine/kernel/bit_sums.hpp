// Bit-sliced arithmetic on 128 small numbers at once: vector b of a Sum holds bit b of each number.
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

// Counts, for each bit position, how many of input(kFirst) to input(kFirst + kCount - 1) are set.
template <int kCount, int kFirst = 0, class Input>
[[gnu::always_inline]] inline auto countSet(const Input& input) {
  using V = decltype(input(0));
  if constexpr (kCount <= 1) {
    return Sum<V, 1>{kCount == 1 ? input(kFirst) : V{}};
  } else {
    // One input serves as the carry. The first part has 2^n - 1 inputs, so that its adders are fully used.
    constexpr int kPart = static_cast<int>(std::bit_floor(static_cast<unsigned>(kCount))) - 1;
    const auto part = countSet<kPart, kFirst + 1>(input);
    const auto rest = countSet<kCount - 1 - kPart, kFirst + 1 + kPart>(input);
    return add<bitsFor(kCount)>(part, rest, input(kFirst));
  }
}

// Sets the bits at which `part` is more than half of `whole`.
template <class V, size_t kBits>
[[gnu::always_inline]] inline V isMajority(const Sum<V, kBits>& part, const Sum<V, kBits>& whole) {
  V greater{};
  unrolled<kBits>([&](auto bit) INLINED {
    const V half = bit + 1 < int{kBits} ? whole[(bit + 1) % kBits] : V{};
    greater = (part[bit] & ~half) | (greater & ~(part[bit] ^ half));
  });
  return greater;
}

// Applies any birth and survival counts from 0 to kMost, without a branch. The rule is written as an XOR of
// ANDs of bits (its algebraic normal form), and evaluated by Horner's scheme in the count's higher bits. Each
// coefficient depends only on the count's lowest bit and on "alive", so it is one of eight functions or the
// opposite of one. Computing those eight and picking by index takes half the gates of masking each term.
template <class V, int kMost>
class CountTable {
  static constexpr int kTerms = kMost / 2 + 1;

 public:
  static constexpr size_t kBits = bitsFor(kMost);

  // Bit n of each argument says whether such a cell is alive next, if its count is n.
  CountTable(uint32_t ifDead, uint32_t ifAlive) {
    const auto coefficient = [](uint32_t outcomes, int term) {
      uint32_t sum = 0;
      for (int count = 0; count <= term; ++count) sum ^= (count & ~term) == 0 ? outcomes >> count & 1 : 0;
      return sum;
    };
    for (int term = 0; term < kTerms; ++term) {
      if (coefficient(ifDead, 2 * term) != 0) opposite_[term] = ~V{};
      choice_[term] = coefficient(ifDead, 2 * term + 1) | coefficient(ifDead ^ ifAlive, 2 * term) << 1 |
                      coefficient(ifDead ^ ifAlive, 2 * term + 1) << 2;
    }
  }

  [[gnu::always_inline]] V operator()(const Sum<V, kBits>& count, V alive) const {
    const V odd = count[0];
    const V both = odd & alive;
    const Factors factors = {V{}, odd, alive, odd ^ alive, both, both ^ odd, both ^ alive, odd | alive};
    return terms<0, kBits - 1>(count, factors);
  }

 private:
  using Factors = std::array<V, 8>;

  template <int kFirst, int kTopBit>
  [[gnu::always_inline]] V terms(const Sum<V, kBits>& count, const Factors& factors) const {
    if constexpr (kFirst >= kTerms) {
      return V{};
    } else if constexpr (kTopBit == 0) {
      return factors[choice_[kFirst]] ^ opposite_[kFirst];
    } else {
      const V without = terms<kFirst, kTopBit - 1>(count, factors);
      const V with = terms<kFirst + (1 << (kTopBit - 1)), kTopBit - 1>(count, factors);
      const V sum = without ^ (count[kTopBit] & with);
      return kTopBit == 1 ? computedNow(sum) : sum;
    }
  }

  std::array<V, kTerms> opposite_{};
  std::array<uint32_t, kTerms> choice_{};
};

}  // namespace vivarium
