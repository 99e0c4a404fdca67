#include "kernel/kernel.hpp"

#include "kernel/families.hpp"
#include "rules/states.hpp"

namespace vivarium {
namespace {

template <int D>
class AlternatingKernel final : public Kernel<D> {
 public:
  AlternatingKernel(std::unique_ptr<Kernel<D>> even, std::unique_ptr<Kernel<D>> odd)
      : even_(std::move(even)), odd_(std::move(odd)) {}

  void step(Direction direction, bool oddGeneration, std::span<const Job<D>* const> jobs,
            Changes* changes) const override {
    (oddGeneration ? odd_ : even_)->step(direction, oddGeneration, jobs, changes);
  }
  bool alternates() const override { return true; }

 private:
  std::unique_ptr<Kernel<D>> even_;
  std::unique_ptr<Kernel<D>> odd_;
};

template <int D>
std::unique_ptr<Kernel<D>> makeAliveKernel(const Rule& rule) {
  if constexpr (D == 2) {
    return rule.table ? makeTableKernel(*rule.table) : makeFlatKernel(rule);
  } else {
    return rule.neighbourhood == Neighbourhood::Cube ? makeCubeKernel(rule) : makeWindowKernel(rule);
  }
}

}  // namespace

// The block stands in for its own neighbours. That spoils two more rows and columns with each step,
// at the far end, while the middle leaf moves one towards the near corner, so it is never reached.
template <int D>
void Kernel<D>::stepMiddle(const BlockLeaves<D>& leaves, int generations, bool oddGeneration,
                           uint32_t* middle) const {
  constexpr int kVectors = Block<D>::kVectors;
  thread_local std::array<std::array<Vec<D>, kMaxPlanes * kVectors>, 2> blocks;
  for (int plane = 0; plane < planes_; ++plane) unpackPlane<D>(leaves, plane, &blocks[0][plane * kVectors]);
  for (int done = 0; done < generations; ++done) {
    Job<D> job{{}, blocks[(done + 1) % 2].data()};
    job.sources.fill(blocks[done % 2].data());
    stepOne(Direction::Forward, oddGeneration != (done % 2 == 1), job);
  }
  for (int plane = 0; plane < planes_; ++plane) {
    packPlaneAt<D>(&blocks[generations % 2][plane * kVectors], Block<D>::kSide / 4 - generations, plane,
                   middle);
  }
}

template <int D>
std::unique_ptr<Kernel<D>> makeKernel(const Rule& rule) {
  const Rule even = rule.storedRule(false);
  const Rule odd = rule.storedRule(true);
  std::unique_ptr<Kernel<D>> alive = makeAliveKernel<D>(even);
  if (odd != even) alive = std::make_unique<AlternatingKernel<D>>(std::move(alive), makeAliveKernel<D>(odd));
  return States(rule).planes() == 1 ? std::move(alive) : makeLayeredKernel<D>(rule, std::move(alive));
}

template class Kernel<2>;
template class Kernel<3>;
template std::unique_ptr<Kernel<2>> makeKernel(const Rule& rule);
template std::unique_ptr<Kernel<3>> makeKernel(const Rule& rule);

}  // namespace vivarium
