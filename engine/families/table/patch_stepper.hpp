// Steps cells one at a time under a table or a tree, with a byte for each cell. A neighbourhood is looked up
// once, and its answer is then cached under a hash of its three rows.
#pragma once

#include <cstring>

#include "base/bit_bytes.hpp"
#include "base/budget.hpp"
#include "base/threads.hpp"
#include "families/table/lookup.hpp"

namespace vivarium {

// A square of cells, one to a byte, that is large enough for a block and its margin.
struct Patch {
  static constexpr int kRows = 34;
  static constexpr int kStride = 40;

  std::array<std::array<uint8_t, kStride>, kRows> cells;
  // For each row, a bit for each cell that changed in the last step. At first, it marks the non-empty cells.
  std::array<uint64_t, kRows> changed;

  // Fills row y from bit planes. `bitsOf(plane)` gives that row of one plane.
  template <class BitsOf>
  [[gnu::always_inline]] void setRow(int y, int planes, const BitsOf& bitsOf) {
    std::array<uint64_t, kStride / 8> groups{};
    changed[y] = 0;
    for (int plane = 0; plane < planes; ++plane) {
      uint64_t bits = bitsOf(plane);
      changed[y] |= bits;
      for (uint64_t* group = groups.data(); bits != 0; bits >>= 8, ++group)
        *group |= bitsToBytes(bits) << plane;
    }
    std::memcpy(cells[y].data(), groups.data(), kStride);
  }

  // One plane of the eight cells from x on.
  uint32_t eightBits(int x, int y, int plane) const {
    uint64_t bytes = 0;
    std::memcpy(&bytes, &cells[y][x], sizeof bytes);
    return bytesToBits(bytes >> plane);
  }
};

// Each thread needs a stepper of its own.
class alignas(threads::kPadding) PatchStepper {
 public:
  using Representatives = std::array<uint8_t, 256>;

  PatchStepper(std::shared_ptr<const Lookup> lookup, Budget& budget);

  // Steps the cells from `first` to `last` on both axes, skipping those with no change around them.
  void step(Patch& patch, int first, int last);
  // Enlarges the cache after many misses. `step` calls this itself, except in shared work.
  void growIfDue(int threadCount);

 private:
  // An entry of the cache: three cells from each of three rows, and the next state in the top byte of the
  // last. A new entry is all zeros, which rightly says that empty space stays empty.
  struct Answer {
    uint32_t above;
    uint32_t level;
    uint32_t belowAndNext;

    bool isFor(const Answer& key) const {
      return ((above ^ key.above) | (level ^ key.level) | (belowAndNext ^ key.belowAndNext) << 8) == 0;
    }
  };

  void resolveMiss(const Answer& key, Answer& slot, Answer& twin);

  std::shared_ptr<const Lookup> lookup_;
  Budget& budget_;
  // For each of the 3×3 cells, a map from each state to the first state that is interchangeable with it
  // there, or to 0 outside the neighbourhood. A lattice gas then has hundreds of neighbourhoods, and not a
  // million.
  std::array<Representatives, 9> representatives_{};
  Buffer<Answer> answers_;
  size_t misses_ = 0;
};

}  // namespace vivarium
