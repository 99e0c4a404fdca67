#include "families/table/table_kernel.hpp"

#include <bit>

#include "families/table/patch_stepper.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

constexpr int kMostPlanes = 8;

class TableKernel final : public Kernel<2> {
 public:
  explicit TableKernel(std::shared_ptr<const Lookup> lookup)
      : Kernel(static_cast<int>(std::bit_width(static_cast<unsigned>(lookup->states - 1)))),
        lookup_(std::move(lookup)) {}

  ~TableKernel() override { budget_->refund(charged_); }

  void chargeTo(const std::shared_ptr<Budget>& budget) override {
    budget->charge(lookup_->bytes());
    charged_ = lookup_->bytes();
    budget_ = budget;
  }

  int relativeCost() const override { return 100; }

  void prepareFor(int threadCount) const override {
    for (int thread = 0; thread < threadCount; ++thread) stepperOf(thread).growIfDue(threadCount);
  }

  void step(Direction direction, bool /*oddGeneration*/, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    constexpr int kVectors = Block<2>::kVectors;
    std::array<Window<2>, kMostPlanes> windows;
    std::array<Vec<2>, kMostPlanes * kVectors> next;
    PatchStepper& stepper = stepperOf(threads::self());
    Patch patch;
    for (const Job<2>* job : jobs) {
      for (int plane = 0; plane < planes(); ++plane) {
        windows[plane].read(direction, *job, plane);
        for (int i = 0; i < kVectors; ++i) next[plane * kVectors + i] = *windows[plane].at(i);
      }
      for (int y = 0; y < Patch::kRows; ++y) {
        const int lane = std::min(y / kVectors, 3);
        const int strip = Window<2>::distanceTo({0, y - lane * kVectors - 1, 0});
        patch.setRow(y, planes(), [&](int plane) INLINED {
          const Vec<2>* middle = windows[plane].at(0) + strip;
          return middle[-1][lane] | uint64_t{middle[1][lane]} << 2;
        });
      }
      stepper.step(patch, 1, Patch::kRows - 2);
      for (int y = 0; y < Block<2>::kSide; ++y) {
        for (int plane = 0; plane < planes() && patch.changed[y + 1] != 0; ++plane) {
          uint32_t row = 0;
          unrolled<4>([&](auto group)
                          INLINED { row |= patch.eightBits(1 + 8 * group, y + 1, plane) << 8 * group; });
          next[plane * kVectors + y % kVectors][y / kVectors] = row;
        }
      }
      *changes++ = writePlanes<2>(direction, next.data(), planes(), job->target);
    }
  }

  bool stepsSquares() const override { return true; }

  void stepSquares(const uint32_t* squares, size_t count, int generations, uint32_t* middles) const override {
    PatchStepper& stepper = stepperOf(threads::self());
    Patch patch{};
    for (size_t i = 0; i < count; ++i, squares += 4) {
      unrolled<4>([&](auto y) INLINED {
        const auto half = [&](int x) { return squares[y / 2 * 2 + x] >> y % 2 * 16 & 0xFFFF; };
        const uint32_t row = half(0) | half(1) << 16;
        std::memcpy(patch.cells[y].data(), &row, sizeof row);
        patch.changed[y] = 0xF;
      });
      if (generations != 0) stepper.step(patch, 1, 2);
      const auto& cells = patch.cells;
      middles[i] = cells[1][1] | cells[1][2] << 8 | cells[2][1] << 16 | uint32_t{cells[2][2]} << 24;
    }
  }

 private:
  PatchStepper& stepperOf(int thread) const {
    if (!steppers_[thread]) steppers_[thread] = std::make_unique<PatchStepper>(lookup_, *budget_);
    return *steppers_[thread];
  }

  std::shared_ptr<const Lookup> lookup_;
  std::shared_ptr<Budget> budget_ = std::make_shared<Budget>(UINT64_MAX);
  size_t charged_ = 0;
  mutable std::array<std::unique_ptr<PatchStepper>, threads::kMost> steppers_;
};

}  // namespace

std::unique_ptr<AnyKernel> makeTableKernel(std::shared_ptr<const Lookup> lookup) {
  return std::make_unique<TableKernel>(std::move(lookup));
}

}  // namespace vivarium
