// A block is the unit that a kernel steps: 32×32 cells in 2D, or 16×16×16 in 3D, as bit planes of vectors.
//
// A row of cells is one lane, lowest bit leftmost. Row y of a layer lies in lane y / kStrips of the
// vector ("strip") y % kStrips, so the rows above and below a strip are simply the strips beside it,
// and only the two end strips need a shuffle. A plane is its layers in order, and a block its planes.
//
// Each step moves the cells by one along every axis: towards the origin (Forward), then back again
// (Backward). A cell's neighbours then all lie to one side of where it is stored, so a block reads 3
// other blocks instead of 8, and 7 instead of 26 in 3D.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "base/unrolled.hpp"

namespace vivarium {

enum class Direction : uint8_t { Forward, Backward };

template <int D>
struct Block;

template <>
struct Block<2> {
  using Row = uint32_t;
  using Vec = uint32_t __attribute__((vector_size(16)));
  static constexpr int kLevel = 5;
  static constexpr int kSide = 32;
  static constexpr int kLanes = 4;
  static constexpr int kStrips = 8;
  static constexpr int kLayers = 1;
  static constexpr int kVectors = kStrips * kLayers;
};

template <>
struct Block<3> {
  using Row = uint16_t;
  using Vec = uint16_t __attribute__((vector_size(16)));
  static constexpr int kLevel = 4;
  static constexpr int kSide = 16;
  static constexpr int kLanes = 8;
  static constexpr int kStrips = 2;
  static constexpr int kLayers = 16;
  static constexpr int kVectors = kStrips * kLayers;
};

template <int D>
using Vec = typename Block<D>::Vec;

// Makes V8 compute a value at this point, by storing it. V8 keeps loads and stores in order, but puts off
// arithmetic until a store needs it, so a long expression would load all its inputs first and spill them.
template <class V>
[[gnu::always_inline]] inline V computedNow(V value) {
#if defined(__wasm__)
  [[maybe_unused]] const volatile V sink = value;
#endif
  return value;
}

// Gives lanes kFirst onward of `low`, followed by the first lanes of `high`.
template <int kFirst, class V>
[[gnu::always_inline]] inline V lanesFrom(V low, V high) {
  if constexpr (sizeof(low[0]) == 4) {
    return __builtin_shufflevector(low, high, kFirst, kFirst + 1, kFirst + 2, kFirst + 3);
  } else {
    return __builtin_shufflevector(low, high, kFirst, kFirst + 1, kFirst + 2, kFirst + 3, kFirst + 4,
                                   kFirst + 5, kFirst + 6, kFirst + 7);
  }
}

template <class V>
[[gnu::always_inline]] inline uint64_t foldHalves(V vector) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  const auto halves = reinterpret_cast<Halves>(vector);
  return halves[0] | halves[1];
}

template <class V>
[[gnu::always_inline]] inline bool isZero(V vector) {
  return foldHalves(vector) == 0;
}

}  // namespace vivarium
