// The kernel for birth and survival counts on the 3D neighbourhoods that are only part of the cube.
#include "families/life_like/kernels.hpp"
#include "kernel/bit_sums.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

template <int kNeighbours>
class WindowKernel final : public Kernel<3> {
 public:
  explicit WindowKernel(const LifeLike& rule)
      : table_(rule.birth, rule.survival),
        distances_(distancesTo<3, kNeighbours>(neighboursOf(rule.neighbourhood))) {}

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<3>* const> jobs,
            Changes* changes) const override {
    Window<3> window;
    std::array<Vec<3>, Block<3>::kVectors> next;
    for (const Job<3>* job : jobs) {
      window.read(direction, *job, 0);
      for (int vector = 0; vector < Block<3>::kVectors; ++vector) {
        const Vec<3>* cells = window.at(vector);
        next[vector] = table_(countSet<kNeighbours>([&](int i) { return cells[distances_[i]]; }), *cells);
      }
      *changes++ = writePlanes<3>(direction, next.data(), 1, job->target);
    }
  }

 private:
  CountTable<Vec<3>, kNeighbours> table_;
  std::array<int, kNeighbours> distances_;
};

}  // namespace

std::unique_ptr<Kernel<3>> makeWindowKernel(const LifeLike& rule) {
  if (rule.neighbourCount() == 6) return std::make_unique<WindowKernel<6>>(rule);
  if (rule.neighbourCount() == 8) return std::make_unique<WindowKernel<8>>(rule);
  return std::make_unique<WindowKernel<12>>(rule);
}

}  // namespace vivarium
