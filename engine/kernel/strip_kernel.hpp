// Steps one plane in 2D from source to target without leaving the registers, given a circuit:
//   Circuit::rowOf(triple)                         what each row is reduced to, once
//   circuit.next<kIsLower>(above, level, below)    the new cells of the row `level`
// Rows are stepped in pairs, and kIsLower tells which of its pair a row is. A circuit that begins with
// the two rows of the pair gets that work done once for both, as the compiler sees that it is the same.
#pragma once

#include "kernel/job_io.hpp"

namespace vivarium {

template <class Circuit>
class StripKernel final : public Kernel<2> {
  using V = Vec<2>;
  using Row = decltype(Circuit::rowOf(Triple<2>()));
  static constexpr int kStrips = Block<2>::kStrips;

 public:
  explicit StripKernel(const Circuit& circuit) : circuit_(circuit) {}

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    withDirection(direction, [&](auto way) {
      for (const Job<2>* job : jobs) {
        const Reader<2, way> reader(*job, 0);
        Writer<2, way> writer(job->target);
        stepStrips([&](auto strip) INLINED { return Circuit::rowOf(reader.template strip<strip>()); },
                   [&](auto strip, V cells) INLINED { writer.template put<strip>(0, cells); });
        *changes++ = writer.changes();
      }
    });
  }

  // As the general method, but with nothing to shift in from beside the block, and the last two rows
  // had by rotating the first two.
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
          const Row fresh = Circuit::rowOf({cells[strip], cells[strip] >> 1, cells[strip] >> 2});
          if constexpr (strip < 2) first[strip] = fresh;
          return fresh;
        }
      };
      stepStrips(row, [&](auto strip, V next) INLINED { after[strip] = next; });
    }
    packPlaneAt<2>(cells, Block<2>::kSide / 4 - generations, 0, middle);
  }

 private:
  template <class GetRow, class Put>
  [[gnu::always_inline]] void stepStrips(const GetRow& row, const Put& put) const {
    Row above = row(std::integral_constant<int, 0>());
    Row level = row(std::integral_constant<int, 1>());
    unrolled<kStrips>([&](auto strip) INLINED {
      const Row below = row(std::integral_constant<int, strip + 2>());
      put(strip, circuit_.template next<strip % 2 == 1>(above, level, below));
      above = std::exchange(level, below);
    });
  }

  Circuit circuit_;
};

}  // namespace vivarium
