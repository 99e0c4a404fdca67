// A layer adds a variant to a kernel. It updates bit planes of its own, and may overrule which cells live.
#pragma once

#include <memory>

#include "kernel/kernel.hpp"

namespace vivarium {

// What a layer sees of one block, in the middle of that block's step.
template <int D>
struct BlockStep {
  Direction direction;
  const Job<D>& job;
  // This is plane 0 before the step. Under a variant, that plane says which cells are alive.
  const Vec<D>* alive;
  // These are the planes after the kernel and the earlier layers. A layer's own are not yet stepped.
  Vec<D>* next;

  Vec<D>* plane(int index) const { return next + index * Block<D>::kVectors; }
};

template <int D>
class Layer {
 public:
  virtual ~Layer() = default;
  virtual void apply(const BlockStep<D>& block) const = 0;
};

// Adds a layer with `planes` more planes to a kernel, which must have D dimensions.
template <int D>
std::unique_ptr<AnyKernel> withLayer(std::unique_ptr<AnyKernel> kernel, int planes,
                                     std::unique_ptr<Layer<D>> layer);

// Adds a plane of border cells to a 2D kernel. They never change, and are kept empty in all other planes.
std::unique_ptr<AnyKernel> withDeadBorder(std::unique_ptr<AnyKernel> kernel);

}  // namespace vivarium
