// B3/S23 on the square grid, as a fixed circuit that stays in registers from source to target.
#include "kernel/bit_sums.hpp"
#include "kernel/families.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

using V = Vec<2>;
constexpr int kStrips = Block<2>::kStrips;

struct RowSum {
  V ones;
  V twos;
  V alive;
};

[[gnu::always_inline]] inline RowSum sumOf(const Triple<2>& cells) {
  const Sum<V, 2> sum = addThree(cells.left, cells.right, cells.centre);
  return {sum[0], sum[1], cells.centre};
}

// Two adjacent rows are in each other's neighbourhood, so four gates serve both, and each needs ten
// more for its third row. With five for the row sum, that is 17 gates a cell. The circuit comes from
// a search for the smallest one, so its inner signals mean little; a test tries all 512 neighbourhoods.
class RowPair {
 public:
  [[gnu::always_inline]] RowPair(const RowSum& upper, const RowSum& lower)
      : lowerOnes_(lower.ones),
        oddOnes_(upper.ones ^ lower.ones),
        oddTwos_(upper.twos ^ lower.twos),
        bothTwos_(upper.twos & lower.twos),
        mixed_(oddTwos_ ^ lower.ones) {}

  [[gnu::always_inline]] V next(V alive, const RowSum& third) const {
    const V unequalOnes = oddOnes_ | (third.ones ^ lowerOnes_);
    const V oddOrAlive = (oddOnes_ ^ third.ones) | alive;
    const V wrongParity = oddTwos_ ^ third.twos ^ unequalOnes;
    return ((unequalOnes | mixed_) ^ bothTwos_) & oddOrAlive & ~wrongParity;
  }

 private:
  V lowerOnes_;
  V oddOnes_;
  V oddTwos_;
  V bothTwos_;
  V mixed_;
};

// Calls put(s, cells) for each strip s, from row(s), row(s + 1) and row(s + 2).
template <class Row, class Put>
[[gnu::always_inline]] inline void stepStrips(const Row& row, const Put& put) {
  RowSum above = row(std::integral_constant<int, 0>());
  RowSum upper = row(std::integral_constant<int, 1>());
  unrolled<kStrips / 2>([&](auto half) __attribute__((always_inline)) {
    const RowSum lower = row(std::integral_constant<int, 2 * half + 2>());
    const RowPair pair(upper, lower);
    put(std::integral_constant<int, 2 * half>(), pair.next(upper.alive, above));
    upper = row(std::integral_constant<int, 2 * half + 3>());
    put(std::integral_constant<int, 2 * half + 1>(), pair.next(lower.alive, upper));
    above = lower;
  });
}

class LifeKernel final : public Kernel<2> {
 public:
  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    withDirection(direction, [&](auto way) {
      for (const Job<2>* job : jobs) {
        const Reader<2, way> reader(*job, 0);
        Writer<2, way> writer(job->target);
        stepStrips(
            [&](auto strip) __attribute__((always_inline)) { return sumOf(reader.template strip<strip>()); },
            [&](auto strip, V cells)
                __attribute__((always_inline)) { writer.template put<strip>(0, cells); });
        *changes++ = writer.changes();
      }
    });
  }

  // As the general method, but with nothing to shift in from beside the block, and the last two row
  // sums had by rotating the first two.
  void stepMiddle(const BlockLeaves<2>& leaves, int generations, bool oddGeneration,
                  uint32_t* middle) const override {
    if (generations != Block<2>::kSide / 4) {
      Kernel::stepMiddle(leaves, generations, oddGeneration, middle);
      return;
    }
    // Going through memory makes V8 finish each strip before it starts the next. Left in registers,
    // all eight are computed abreast and spill twice as much as this stores.
    std::array<std::array<V, kStrips>, 2> blocks;
    unpackPlane<2>(leaves, 0, blocks[0].data());
    for (int done = 0; done < generations; ++done) {
      const V* cells = blocks[done % 2].data();
      V* after = blocks[1 - done % 2].data();
      std::array<RowSum, 2> first;
      const auto row = [&](auto strip) __attribute__((always_inline))->RowSum {
        if constexpr (strip >= kStrips) {
          const auto [ones, twos, alive] = first[strip - kStrips];
          return {lanesFrom<1>(ones, ones), lanesFrom<1>(twos, twos), lanesFrom<1>(alive, alive)};
        } else {
          const RowSum sum = sumOf({cells[strip], cells[strip] >> 1, cells[strip] >> 2});
          if constexpr (strip < 2) first[strip] = sum;
          return sum;
        }
      };
      stepStrips(
          row, [&](auto strip, V next) __attribute__((always_inline)) { after[strip] = next; });
    }
    packPlane<2, 0>(blocks[0].data(), 0, middle);
  }
};

}  // namespace

std::unique_ptr<Kernel<2>> makeLifeKernel() { return std::make_unique<LifeKernel>(); }

}  // namespace vivarium
