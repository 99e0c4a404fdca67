// The kernel for all 26 neighbours in 3D. It sums one axis at a time, so each partial sum serves three cells.
#include "families/life_like/kernels.hpp"
#include "kernel/bit_sums.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

using CubeStrip = Vec<3>;
constexpr int kLayers = Block<3>::kLayers;

// B4/S4, the default in 3D, need not tell totals above 7 apart, which saves a column of adders.
struct FourAndFour {
  static constexpr size_t kBits = 4;
  static constexpr uint32_t kCounts = 1U << 4;
  CubeStrip operator()(const Sum<CubeStrip, kBits>& total, CubeStrip alive) const {
    return total[2] & ~(total[3] | total[1] | (total[0] ^ alive));
  }
};

// `Decide` takes the total of all 27 cells, the cell itself included.
template <class Decide>
class CubeKernel final : public Kernel<3> {
 public:
  explicit CubeKernel(const Decide& decide) : decide_(decide) {}

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<3>* const> jobs,
            Changes* changes) const override {
    withDirection(direction, [&](auto way) {
      for (const Job<3>* job : jobs) *changes++ = stepBlock<way>(*job);
    });
  }

 private:
  struct Square {
    Sum<CubeStrip, 4> total;  // The total of a cell and its 8 neighbours in the layer.
    CubeStrip alive;
  };

  template <Direction kDirection>
  [[gnu::noinline]] Changes stepBlock(const Job<3>& job) const {
    std::array<std::array<Square, 2>, kLayers + 2> squares;
    for (int layer = 0; layer < kLayers + 2; ++layer) {
      const Reader<3, kDirection> reader(job, 0, layer);
      std::array<Sum<CubeStrip, 2>, 4> rows;
      unrolled<4>([&](auto strip) INLINED {
        const Triple<3> cells = reader.template strip<strip>();
        rows[strip] = addThree(cells.left, cells.centre, cells.right);
        if (strip == 1 || strip == 2) squares[layer][(strip + 1) % 2].alive = cells.centre;
      });
      const Sum<CubeStrip, 3> shared = add<3>(rows[1], rows[2]);
      squares[layer][0].total = add<4>(shared, rows[0]);
      squares[layer][1].total = add<4>(shared, rows[3]);
    }

    Writer<3, kDirection> writer(job.target);
    for (int layer = 0; layer < kLayers; layer += 2) {
      unrolled<2>([&](auto strip) INLINED {
        const auto shared =
            add<Decide::kBits>(squares[layer + 1][strip].total, squares[layer + 2][strip].total);
        unrolled<2>([&](auto second) INLINED {
          const auto total = add<Decide::kBits>(shared, squares[layer + 3 * second][strip].total);
          writer.template put<strip>(layer + second,
                                     decide_(total, squares[layer + 1 + second][strip].alive));
        });
      });
    }
    return writer.changes();
  }

  Decide decide_;
};

}  // namespace

std::unique_ptr<Kernel<3>> makeCubeKernel(const LifeLike& rule) {
  if (rule.birth == FourAndFour::kCounts && rule.survival == FourAndFour::kCounts)
    return std::make_unique<CubeKernel<FourAndFour>>(FourAndFour());
  using AnyCounts = CountTable<CubeStrip, 27>;
  return std::make_unique<CubeKernel<AnyCounts>>(AnyCounts(rule.birth, rule.survival << 1));
}

}  // namespace vivarium
