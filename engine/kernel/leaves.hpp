// Conversions between a block's strips and the 2×2(×2) leaves that hold the same cells row by row.
#pragma once

#include <type_traits>

#include "kernel/block.hpp"

namespace vivarium {

template <int D>
using BlockLeaves = std::array<const uint32_t*, 1 << D>;

namespace leaves {

using Bytes = uint8_t __attribute__((vector_size(16)));
using Shorts = uint16_t __attribute__((vector_size(16)));
using Words = uint32_t __attribute__((vector_size(16)));

template <class V>
[[gnu::always_inline]] inline V load(const void* from) {
  V vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class V>
[[gnu::always_inline]] inline void store(void* to, V vector) {
  std::memcpy(to, &vector, sizeof vector);
}

// Interleaves half of each vector. That is one instruction on x86 and Arm, where a free shuffle takes three.
template <int kHalf, class V>
[[gnu::always_inline]] inline V zip16(V a, V b) {
  constexpr int k = kHalf * 4;
  return reinterpret_cast<V>(__builtin_shufflevector(reinterpret_cast<Shorts>(a), reinterpret_cast<Shorts>(b),
                                                     k, k + 8, k + 1, k + 9, k + 2, k + 10, k + 3, k + 11));
}

// Does one round of a perfect shuffle of 64 16-bit lanes.
[[gnu::always_inline]] inline std::array<Words, 8> zipAll(const std::array<Words, 8>& in) {
  std::array<Words, 8> out;
  unrolled<4>([&](auto i) INLINED {
    out[2 * i] = zip16<0>(in[i], in[i + 4]);
    out[2 * i + 1] = zip16<1>(in[i], in[i + 4]);
  });
  return out;
}

// In 2D a block plane is an 8×8 matrix of half rows, and the leaves' vectors are its transpose.
[[gnu::always_inline]] inline std::array<Words, 8> transposed(const std::array<Words, 8>& in) {
  return zipAll(zipAll(zipAll(in)));
}

// These give the leaf, and the half of that leaf, that make a column of the matrix.
constexpr int leafOfColumn(int column) { return column / 4 * 2 + column % 2; }
constexpr int halfOfColumn(int column) { return column / 2 % 2; }

}  // namespace leaves

template <int D>
[[gnu::always_inline]] inline void unpackPlane(const BlockLeaves<D>& from, int plane, Vec<D>* to) {
  using namespace leaves;  // NOLINT(google-build-using-namespace)
  if constexpr (D == 2) {
    std::array<Words, 8> columns;
    unrolled<8>([&](auto c) INLINED {
      columns[c] = load<Words>(from[leafOfColumn(c)] + plane * 8 + halfOfColumn(c) * 4);
    });
    const std::array<Words, 8> strips = transposed(columns);
    unrolled<8>([&](auto strip) INLINED { to[strip] = strips[strip]; });
  } else {
    // A leaf's vector is two layers of eight one-byte rows.
    for (int pair = 0; pair < 8; ++pair) {
      const auto quarter = [&](int leaf) {
        return load<Shorts>(from[pair / 4 * 4 + leaf] + plane * 16 + pair % 4 * 4);
      };
      unrolled<2>([&](auto layer) INLINED {
        constexpr int k = layer * 4;
        const auto side = [&](int x) {
          return __builtin_shufflevector(quarter(x), quarter(x + 2), k, k + 1, k + 2, k + 3, k + 8, k + 9,
                                         k + 10, k + 11);
        };
        to[(pair * 2 + layer) * 2] = (side(0) & 0xFF) | side(1) << 8;
        to[(pair * 2 + layer) * 2 + 1] = side(0) >> 8 | (side(1) & 0xFF00);
      });
    }
  }
}

// Writes one plane of the leaf at corner kLeaf.
template <int D, int kLeaf>
[[gnu::always_inline]] inline void packPlane(const Vec<D>* from, int plane, uint32_t* to) {
  using namespace leaves;  // NOLINT(google-build-using-namespace)
  if constexpr (D == 2) {
    std::array<Words, 8> strips;
    unrolled<8>([&](auto strip) INLINED { strips[strip] = from[strip]; });
    const std::array<Words, 8> columns = transposed(strips);
    constexpr int kColumn = kLeaf / 2 * 4 + kLeaf % 2;
    store(to + plane * 8, columns[kColumn]);
    store(to + plane * 8 + 4, columns[kColumn + 2]);
  } else {
    for (int pair = 0; pair < 4; ++pair) {
      const auto layer = [&](int z) -> Shorts {
        const Vec<D>* strips = from + (kLeaf / 4 * 8 + pair * 2 + z) * 2;
        return kLeaf % 2 == 0 ? (strips[0] & 0xFF) | strips[1] << 8 : strips[0] >> 8 | (strips[1] & 0xFF00);
      };
      constexpr int k = kLeaf / 2 % 2 * 4;
      store(to + plane * 16 + pair * 4, __builtin_shufflevector(layer(0), layer(1), k, k + 1, k + 2, k + 3,
                                                                k + 8, k + 9, k + 10, k + 11));
    }
  }
}

// Writes one plane of the leaf that starts `offset` cells from the near corner along every axis.
template <int D>
void packPlaneAt(const Vec<D>* from, int offset, int plane, uint32_t* to) {
  using B = Block<D>;
  if (offset == 0) return packPlane<D, 0>(from, plane, to);
  constexpr int kSide = B::kSide / 2;
  std::array<std::conditional_t<D == 2, uint16_t, uint8_t>, D == 2 ? kSide : kSide * kSide> rows;
  for (unsigned row = 0; row < rows.size(); ++row) {
    const unsigned y = row % kSide + offset;
    const unsigned z = D == 2 ? 0 : row / kSide + offset;
    rows[row] = from[z * B::kStrips + y % B::kStrips][y / B::kStrips] >> offset;
  }
  std::memcpy(to + plane * sizeof rows / sizeof *to, rows.data(), sizeof rows);
}

}  // namespace vivarium
