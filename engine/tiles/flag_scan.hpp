// Reads 64 one-byte flags at a time. Bytes, unlike bits, can be set without a shift or a branch.
#pragma once

#include <cstdint>

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace vivarium {

// Returns flags of 0 or 1 as bits and clears them, after setting the same ones in `echo` if given.
// Both are aligned to 16 bytes.
[[gnu::always_inline]] inline uint64_t takeFlags(uint8_t* flags, uint8_t* echo = nullptr) {
  using Pair = uint64_t __attribute__((vector_size(16), may_alias));
  uint64_t bits = 0;
  for (int i = 0; i < 4; ++i) {
    const Pair group = reinterpret_cast<Pair*>(flags)[i];
    reinterpret_cast<Pair*>(flags)[i] = Pair{};
    if (echo != nullptr) reinterpret_cast<Pair*>(echo)[i] |= group;
#if defined(__wasm_simd128__)
    bits |= uint64_t{wasm_i8x16_bitmask(reinterpret_cast<v128_t>(group << 7))} << 16 * i;
#else
    constexpr uint64_t kGather = 0x0102040810204080;
    bits |= (group[0] * kGather >> 56 | group[1] * kGather >> 56 << 8) << 16 * i;
#endif
  }
  return bits;
}

}  // namespace vivarium
