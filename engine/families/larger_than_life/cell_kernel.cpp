#include "families/larger_than_life/cell_kernel.hpp"

#include <algorithm>

#include "base/bit_bytes.hpp"
#include "base/unrolled.hpp"
#include "kernel/block.hpp"

namespace vivarium::ltl {
namespace {

using Halves = uint64_t __attribute__((vector_size(16)));
constexpr int kLeafSide = Shape().leafSide();
constexpr int kPlaneWords = Shape().planeWords();
// One plane means alive, and eight hold the age. A store's tenth plane, for a dead border, is ignored.
constexpr int kMostPlanes = 9;

template <class Mask>
Bytes asBytes(Mask mask) {
  return reinterpret_cast<Bytes>(mask);
}

Bytes splat(int value) { return Bytes{} + static_cast<uint8_t>(value); }

// A mask for the last vector of a row, which is all ones in the cells that lie within `width`.
Bytes lastVectorMask(int width) {
  return asBytes(Bytes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15} <=
                 splat((width - 1) % kVectorCells));
}

// Applies the verdicts to a column that is one vector wide. It marks the rows that change in `rowChanges`,
// and returns a vector that is non-zero in the columns that change.
template <bool kAges>
Bytes applyToColumn(Rows verdicts, Rows now, Rows next, int height, Bytes inGrid, int states,
                    Bytes* rowChanges) {
  const Bytes one = splat(1);
  const Bytes lastState = splat(states - 1);
  const Bytes alive = one & inGrid;
  Bytes changes{};
  for (int y = 0; y < height; ++y) {
    const auto state = load<Bytes>(now.first);
    // State 0 plus one is kBorn, and state 1 plus one is kSurvives, so this selects the verdict's bit.
    const Bytes following = state + one;
    Bytes fails = asBytes((load<Bytes>(verdicts.first) & following) == 0);
    Bytes result = alive & ~fails;
    if constexpr (kAges) {
      fails |= asBytes(state > one);
      result = (alive & ~fails) | (following & fails & ~asBytes((state == 0) | (state == lastState)));
    }
    const Bytes change = result ^ load<Bytes>(next.first);
    store(next.first, result);
    changes |= change;
    rowChanges[y] |= change;
    verdicts.first += verdicts.stride;
    now.first += now.stride;
    next.first += next.stride;
  }
  return changes;
}

}  // namespace

void copyCells(Rows from, Rows to, int width, int height, bool mayOverrun) {
  // Copies a column that is `kVectors` vectors wide.
  const auto copy = [&]<int kVectors>(int x, const auto& merge) INLINED {
    const uint8_t* source = from.first + x;
    uint8_t* target = to.first + x;
    for (int y = 0; y < height; ++y, source += from.stride, target += to.stride) {
      unrolled<kVectors>([&](auto i) INLINED {
        uint8_t* place = target + i * kVectorCells;
        store(place, merge(load<Bytes>(source + i * kVectorCells), place));
      });
    }
  };
  const auto whole = [](Bytes cells, const uint8_t* /*place*/) INLINED { return cells; };
  int x = 0;
  for (; x + 4 * kVectorCells <= width; x += 4 * kVectorCells) copy.operator()<4>(x, whole);
  for (; x + kVectorCells <= width || (mayOverrun && x < width); x += kVectorCells)
    copy.operator()<1>(x, whole);
  if (x >= width) return;
  const Bytes taken = lastVectorMask(width);
  copy.operator()<1>(x, [&](Bytes cells, const uint8_t* place)
                            INLINED { return (cells & taken) | (load<Bytes>(place) & ~taken); });
}

Rect applyVerdicts(Rows verdicts, Rows now, Rows next, int width, int height, int states) {
  std::array<Bytes, kWidestTile> rowChanges;
  std::fill_n(rowChanges.begin(), height, Bytes{});
  Rect changed = {width, 0, 0, height};
  for (int x = 0; x < width; x += kVectorCells) {
    const Bytes inGrid = x + kVectorCells < width ? ~Bytes{} : lastVectorMask(width);
    const auto columns = reinterpret_cast<Halves>(
        (states > 2 ? applyToColumn<true> : applyToColumn<false>)(verdicts.from(x, 0), now.from(x, 0),
                                                                  next.from(x, 0), height, inGrid, states,
                                                                  rowChanges.data()));
    for (int half = 0; half < 2; ++half) {
      const uint64_t bytes = columns[half];
      if (bytes == 0) continue;
      changed.left = std::min(changed.left, x + 8 * half + std::countr_zero(bytes) / 8);
      changed.right = x + 8 * half + 8 - std::countl_zero(bytes) / 8;
    }
  }
  if (changed.isEmpty()) return {};
  while (isZero(rowChanges[changed.top])) ++changed.top;
  while (isZero(rowChanges[changed.bottom - 1])) --changed.bottom;
  return changed;
}

uint32_t countNonEmpty(const uint8_t* cells, int size) {
  // A batch is short enough that eight of its per-byte counts add up to less than 256.
  constexpr int kBatch = 15 * kVectorCells;
  uint32_t count = 0;
  for (int i = 0; i < size;) {
    Bytes counts{};
    for (const int end = std::min(size, i + kBatch); i < end; i += kVectorCells)
      counts -= asBytes(load<Bytes>(cells + i) != 0);
    const auto halves = reinterpret_cast<Halves>(counts);
    count += static_cast<uint32_t>((halves[0] + halves[1]) * kLowBitOfBytes >> 56);
  }
  return count;
}

void unpackLeaf(const uint32_t* leaf, int planes, Rows cells) {
  for (int y = 0; y < kLeafSide; ++y) {
    const auto bitsOf = [&](int plane) {
      const uint32_t row = leaf[plane * kPlaneWords + y / 2] >> y % 2 * kLeafSide;
      return Halves{bitsToBytes(row), bitsToBytes(row >> 8)};
    };
    Halves age{};
    for (int plane = 1; plane < std::min(planes, kMostPlanes); ++plane) age |= bitsOf(plane) << (plane - 1);
    store(cells.at(0, y), asBytes(bitsOf(0)) + asBytes(age) - asBytes(asBytes(age) != 0));
  }
}

bool packLeaf(Rows cells, int planes, uint32_t* leaf) {
  Bytes any{};
  for (int y = 0; y < kLeafSide; ++y) any |= load<Bytes>(cells.at(0, y));
  if (isZero(any)) return false;
  std::fill_n(leaf, planes * kPlaneWords, 0);
  for (int y = 0; y < kLeafSide; ++y) {
    const auto state = load<Bytes>(cells.at(0, y));
    const auto age = reinterpret_cast<Halves>(state + asBytes(state != 0));
    for (int plane = 0; plane < std::min(planes, kMostPlanes); ++plane) {
      const Halves bits = plane == 0 ? reinterpret_cast<Halves>(state == 1) : age >> (plane - 1);
      leaf[plane * kPlaneWords + y / 2] |= (bytesToBits(bits[0]) | bytesToBits(bits[1]) << 8)
                                           << y % 2 * kLeafSide;
    }
  }
  return true;
}

}  // namespace vivarium::ltl
