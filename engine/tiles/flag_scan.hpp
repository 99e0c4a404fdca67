// Operations on up to 64 one-byte flags at a time. Flags are bytes so that setting one needs no shift or
// branch.
#pragma once

#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

#include "kernel/block.hpp"

namespace vivarium {

// Groups are aligned to 16 bytes. A `count` is rounded up to a multiple of 16, and is at most 64 in effect.
using SixteenFlags = uint64_t __attribute__((vector_size(16), may_alias));

// Gives the lowest bit of each flag.
[[gnu::always_inline]] inline uint64_t readFlags(const uint8_t* flags, int count = 64) {
  uint64_t bits = 0;
  unrolled<4>([&](auto i) INLINED {
    if (16 * i >= count) return;
    const SixteenFlags some = reinterpret_cast<const SixteenFlags*>(flags)[i()];
#if defined(__wasm_simd128__)
    bits |= uint64_t{wasm_i8x16_bitmask(reinterpret_cast<v128_t>(some << 7))} << 16 * i;
#else
    constexpr uint64_t kGather = 0x0102040810204080;
    const SixteenFlags lowest = some & 0x0101010101010101;
    bits |= (lowest[0] * kGather >> 56 | lowest[1] * kGather >> 56 << 8) << 16 * i;
#endif
  });
  return bits;
}

// Sets in `to` each flag that is set in `from`, and clears `from`.
[[gnu::always_inline]] inline void moveFlags(uint8_t* from, uint8_t* to, int count) {
  unrolled<4>([&](auto i) INLINED {
    if (16 * i >= count) return;
    reinterpret_cast<SixteenFlags*>(to)[i()] |= reinterpret_cast<SixteenFlags*>(from)[i()];
    reinterpret_cast<SixteenFlags*>(from)[i()] = SixteenFlags{};
  });
}

}  // namespace vivarium
