// Variants as bit planes. Each layer looks after its own planes, and may overrule who lives.
#pragma once

#include <memory>
#include <vector>

#include "kernel/kernel.hpp"
#include "rules/rule.hpp"

namespace vivarium {

// One block in the middle of its step.
template <int D>
struct Stepping {
  Direction direction;
  const Job<D>& job;
  // The "alive" plane before the step.
  const Vec<D>* alive;
  // All planes: plane 0 as the rule and the earlier layers have left it, the rest as they were.
  Vec<D>* next;

  Vec<D>* plane(int index) const { return next + index * Block<D>::kVectors; }
};

template <int D>
class Layer {
 public:
  virtual ~Layer() = default;
  virtual void apply(const Stepping<D>& block) const = 0;
};

template <int D>
std::unique_ptr<Layer<D>> makeColoursLayer(const Rule& rule);

// In the order in which they apply.
template <int D>
std::vector<std::unique_ptr<Layer<D>>> layersOf(const Rule& rule);

}  // namespace vivarium
