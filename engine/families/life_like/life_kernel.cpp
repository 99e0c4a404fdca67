// The kernel of Life itself. It is built into the engine, so that a first visit need not wait for a circuit
// to be compiled. It keeps every intermediate value in registers.
#include "families/life_like/kernels.hpp"
#include "kernel/bit_sums.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

using V = Vec<2>;
constexpr int kStrips = Block<2>::kStrips;

// The two-bit sum of three cells in a row. It is computed once, and used by the three rows that it touches.
struct Row {
  V ones;
  V twos;
  V alive;
};

[[gnu::always_inline]] inline Row rowOf(const Triple<2>& cells) {
  const Sum<V, 2> sum = addThree(cells.left, cells.right, cells.centre);
  return {sum[0], sum[1], cells.centre};
}

// Life in 17 gates a cell: five for a row's sum, four shared by a pair of rows, and ten more. The circuit was
// found by a search for a small one, so its inner signals mean little. A test tries every input.
[[gnu::always_inline]] inline V nextOf(const Row& upper, const Row& lower, const Row& third, V alive) {
  const V oddOnes = upper.ones ^ lower.ones;
  const V oddTwos = upper.twos ^ lower.twos;
  const V bothTwos = upper.twos & lower.twos;
  const V mixed = oddTwos ^ lower.ones;

  const V unequalOnes = oddOnes | (third.ones ^ lower.ones);
  const V oddOrAlive = (oddOnes ^ third.ones) | alive;
  const V wrongParity = oddTwos ^ third.twos ^ unequalOnes;
  return ((unequalOnes | mixed) ^ bothTwos) & oddOrAlive & ~wrongParity;
}

// Rows are stepped in pairs, so that the compiler can share the gates on the two rows that both of them read.
template <class GetRow, class Put>
[[gnu::always_inline]] inline void stepStrips(const GetRow& row, const Put& put) {
  forEachThreeRows(row, [&](auto strip, const Row& above, const Row& level, const Row& below) INLINED {
    put(strip,
        strip % 2 == 1 ? nextOf(above, level, below, level.alive) : nextOf(level, below, above, level.alive));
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
        stepStrips([&](auto strip) INLINED { return rowOf(reader.template strip<strip>()); },
                   [&](auto strip, V cells) INLINED { writer.template put<strip>(0, cells); });
        *changes++ = writer.changes();
      }
    });
  }

  // This is quicker than the general method, because no cells are shifted in from beside the block, and the
  // last two rows are made by rotating the first two.
  void stepMiddle(const BlockLeaves<2>& leaves, int generations, bool /*oddGeneration*/,
                  uint32_t* middle) const override {
    std::array<std::array<V, kStrips>, 2> blocks;
    unpackPlane<2>(leaves, 0, blocks[0].data());
    V* cells = blocks[0].data();
    V* after = blocks[1].data();
    for (int done = 0; done < generations; ++done, std::swap(cells, after)) {
      std::array<Row, 2> first;
      const auto row = [&](auto strip) INLINED {
        if constexpr (strip >= kStrips) {
          const auto [a, b, c] = first[strip - kStrips];
          return Row{lanesFrom<1>(a, a), lanesFrom<1>(b, b), lanesFrom<1>(c, c)};
        } else {
          const Row fresh = rowOf({cells[strip], cells[strip] >> 1, cells[strip] >> 2});
          if constexpr (strip < 2) first[strip] = fresh;
          return fresh;
        }
      };
      stepStrips(row, [&](auto strip, V next) INLINED { after[strip] = next; });
    }
    packPlaneAt<2>(cells, Block<2>::kSide / 4 - generations, 0, middle);
  }
};

}  // namespace

std::unique_ptr<Kernel<2>> makeLifeKernel() { return std::make_unique<LifeKernel>(); }

}  // namespace vivarium
