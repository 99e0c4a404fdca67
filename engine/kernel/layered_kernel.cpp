// A kernel that steps the first planes with another kernel, and then applies each layer in turn.
#include <vector>

#include "kernel/layer.hpp"
#include "kernel/window.hpp"

namespace vivarium {
namespace {

template <int D>
class LayeredKernel final : public Kernel<D> {
  static constexpr int kVectors = Block<D>::kVectors;

 public:
  LayeredKernel(std::unique_ptr<AnyKernel> below, int planes, std::unique_ptr<Layer<D>> layer)
      : Kernel<D>(below->planes() + planes) {
    // Layers go in one flat list, so that the planes are read and written once for all of them.
    if (below->isLayered()) {
      auto* layered = static_cast<LayeredKernel*>(below.get());
      first_ = std::move(layered->first_);
      layers_ = std::move(layered->layers_);
    } else {
      first_.reset(static_cast<Kernel<D>*>(below.release()));
    }
    layers_.push_back(std::move(layer));
  }

  void step(Direction direction, bool oddGeneration, std::span<const Job<D>* const> jobs,
            Changes* changes) const override {
    std::array<Vec<D>, kMaxPlanes * kVectors> next;
    for (const Job<D>* job : jobs) {
      first_->stepOne(direction, oddGeneration, {job->sources, next.data()});

      std::array<Vec<D>, kVectors> alive;
      const BlockStep<D> block{direction, *job, alive.data(), next.data()};
      readCentres<D>(direction, *job, 0, alive.data());
      for (int plane = first_->planes(); plane < this->planes(); ++plane)
        readCentres<D>(direction, *job, plane, block.plane(plane));
      for (const auto& layer : layers_) layer->apply(block);
      *changes++ = writePlanes<D>(direction, next.data(), this->planes(), job->target);
    }
  }

  void prepareFor(int threadCount) const override { first_->prepareFor(threadCount); }
  bool isLayered() const override { return true; }
  int relativeCost() const override { return first_->relativeCost() + this->planes() - first_->planes(); }
  bool alternates() const override { return first_->alternates(); }

 private:
  std::unique_ptr<Kernel<D>> first_;
  std::vector<std::unique_ptr<Layer<D>>> layers_;
};

class DeadBorder final : public Layer<2> {
 public:
  explicit DeadBorder(int plane) : plane_(plane) {}

  void apply(const BlockStep<2>& block) const override {
    for (int plane = 0; plane < plane_; ++plane) {
      unrolled<Block<2>::kVectors>([&](auto i) INLINED { block.plane(plane)[i] &= ~block.plane(plane_)[i]; });
    }
  }

 private:
  int plane_;
};

}  // namespace

template <int D>
std::unique_ptr<AnyKernel> withLayer(std::unique_ptr<AnyKernel> kernel, int planes,
                                     std::unique_ptr<Layer<D>> layer) {
  return std::make_unique<LayeredKernel<D>>(std::move(kernel), planes, std::move(layer));
}

template std::unique_ptr<AnyKernel> withLayer(std::unique_ptr<AnyKernel>, int, std::unique_ptr<Layer<2>>);
template std::unique_ptr<AnyKernel> withLayer(std::unique_ptr<AnyKernel>, int, std::unique_ptr<Layer<3>>);

std::unique_ptr<AnyKernel> withDeadBorder(std::unique_ptr<AnyKernel> kernel) {
  const int plane = kernel->planes();
  return withLayer<2>(std::move(kernel), 1, std::make_unique<DeadBorder>(plane));
}

}  // namespace vivarium
