// Variants as bit planes. Each layer looks after its own planes, and may overrule who lives.
#pragma once

#include <memory>

#include "kernel/kernel.hpp"

namespace vivarium {

// One block in the middle of its step.
template <int D>
struct Stepping {
  Direction direction;
  const Job<D>& job;
  // Plane 0, which says who is alive under a variant, before the step.
  const Vec<D>* alive;
  // All planes, as the kernel and the earlier layers have left them. A layer's own are as they were.
  Vec<D>* next;

  Vec<D>* plane(int index) const { return next + index * Block<D>::kVectors; }
};

template <int D>
class Layer {
 public:
  virtual ~Layer() = default;
  virtual void apply(const Stepping<D>& block) const = 0;
};

// The kernel, which has D dimensions, followed by a layer that adds this many planes.
template <int D>
std::unique_ptr<AnyKernel> withLayer(std::unique_ptr<AnyKernel> kernel, int planes,
                                     std::unique_ptr<Layer<D>> layer);

// A 2D kernel with one more plane, whose cells stay as they are and keep all the other planes empty.
std::unique_ptr<AnyKernel> withDeadBorder(std::unique_ptr<AnyKernel> kernel);

}  // namespace vivarium
