#include "circuit/circuit_kernel.hpp"

#include <algorithm>

#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

class CircuitKernel final : public Kernel<2> {
  using B = Block<2>;

 public:
  explicit CircuitKernel(std::shared_ptr<CircuitPrograms> programs) : programs_(std::move(programs)) {}

  int relativeCost() const override { return std::max(1, programs_->circuit().size() / 32); }

  void prepareFor(int threadCount) const override {
    for (const Direction direction : {Direction::Forward, Direction::Backward})
      programs_->get(direction).prepareFor(threadCount);
    programs_->get(std::nullopt).prepareFor(threadCount);
  }

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    constexpr size_t kAtOnce = 64;
    const Program& program = programs_->get(direction);
    std::array<Vec<2>, kAtOnce * Instruction::kDiffVectors> diffs;
    for (size_t count = 0; !jobs.empty(); jobs = jobs.subspan(count)) {
      count = std::min(kAtOnce, jobs.size());
      program.run(jobs.first(count), diffs.data());
      withDirection(direction, [&](auto way) {
        for (size_t i = 0; i < count; ++i) *changes++ = changesWithin<2, way>(diffs[2 * i], diffs[2 * i + 1]);
      });
    }
  }

  void stepMiddle(const BlockLeaves<2>& leaves, int generations, bool /*oddGeneration*/,
                  uint32_t* middle) const override {
    std::array<std::array<Vec<2>, B::kVectors>, 2> blocks;
    unpackPlane<2>(leaves, 0, blocks[0].data());
    const Job<2> there{{blocks[0].data()}, blocks[1].data()};
    const Job<2> back{{blocks[1].data()}, blocks[0].data()};
    const std::array jobs = {&there, &back, &there, &back, &there, &back, &there, &back};
    std::array<Vec<2>, jobs.size() * Instruction::kDiffVectors> unused;
    programs_->get(std::nullopt).run(std::span(jobs).first(generations), unused.data());
    packPlaneAt<2>(blocks[generations % 2].data(), B::kSide / 4 - generations, 0, middle);
  }

 private:
  std::shared_ptr<CircuitPrograms> programs_;
};

}  // namespace

std::unique_ptr<Kernel<2>> makeCircuitKernel(std::shared_ptr<CircuitPrograms> programs) {
  return std::make_unique<CircuitKernel>(std::move(programs));
}

}  // namespace vivarium
