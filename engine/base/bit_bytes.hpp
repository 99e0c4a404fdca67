// Conversions between eight cells packed as bits, and the same cells as the eight bytes of a word.
#pragma once

#include <cstdint>

namespace vivarium {

constexpr uint64_t kLowBitOfBytes = 0x0101010101010101;

// Bit i of the lowest eight becomes byte i. The mask leaves one bit in each byte, and adding 127 carries that
// bit to the top of the byte.
[[gnu::always_inline]] inline uint64_t bitsToBytes(uint64_t bits) {
  const uint64_t apart = (bits & 0xFF) * kLowBitOfBytes & 0x8040201008040201;
  return (apart + 0x7F * kLowBitOfBytes) >> 7 & kLowBitOfBytes;
}

// The lowest bit of byte i becomes bit i.
[[gnu::always_inline]] inline uint32_t bytesToBits(uint64_t bytes) {
  return static_cast<uint32_t>((bytes & kLowBitOfBytes) * 0x0102040810204080 >> 56);
}

}  // namespace vivarium
