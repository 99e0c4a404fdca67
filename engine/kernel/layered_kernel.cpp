// Steps the "alive" plane with another kernel, then lets each layer have its say.
#include "kernel/families.hpp"
#include "kernel/layers.hpp"
#include "kernel/window.hpp"
#include "rules/states.hpp"

namespace vivarium {
namespace {

template <int D>
class LayeredKernel final : public Kernel<D> {
  static constexpr int kVectors = Block<D>::kVectors;

 public:
  LayeredKernel(const Rule& rule, std::unique_ptr<Kernel<D>> alive)
      : Kernel<D>(States(rule).planes()), alive_(std::move(alive)), layers_(layersOf<D>(rule)) {}

  void step(Direction direction, bool oddGeneration, std::span<const Job<D>* const> jobs,
            Changes* changes) const override {
    for (const Job<D>* job : jobs) {
      alive_->stepOne(direction, oddGeneration, {job->sources, next_.data()});

      std::array<Vec<D>, kVectors> alive;
      const Stepping<D> block{direction, *job, alive.data(), next_.data()};
      for (int plane = 0; plane < this->planes(); ++plane) {
        readCentres<D>(direction, *job, plane, plane == 0 ? alive.data() : block.plane(plane));
      }
      for (const auto& layer : layers_) layer->apply(block);
      *changes++ = writePlanes<D>(direction, next_.data(), this->planes(), job->target);
    }
  }

  bool alternates() const override { return alive_->alternates(); }

 private:
  std::unique_ptr<Kernel<D>> alive_;
  std::vector<std::unique_ptr<Layer<D>>> layers_;
  mutable std::array<Vec<D>, kMaxPlanes * kVectors> next_{};
};

}  // namespace

template <int D>
std::unique_ptr<Kernel<D>> makeLayeredKernel(const Rule& rule, std::unique_ptr<Kernel<D>> alive) {
  return std::make_unique<LayeredKernel<D>>(rule, std::move(alive));
}

template std::unique_ptr<Kernel<2>> makeLayeredKernel(const Rule& rule, std::unique_ptr<Kernel<2>> alive);
template std::unique_ptr<Kernel<3>> makeLayeredKernel(const Rule& rule, std::unique_ptr<Kernel<3>> alive);

}  // namespace vivarium
