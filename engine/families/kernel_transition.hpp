// The base class of the transitions that depend only on the nearest neighbours. A subclass supplies a kernel,
// and inherits tiles, HashLife, bounded grids and most of each explanation.
#pragma once

#include "automaton/automaton.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

class KernelTransition : public Transition {
 public:
  std::unique_ptr<AnyKernel> makeKernel() const override = 0;
  // Fills in the reason of an explanation whose state, next state and neighbours are already set.
  virtual void giveReason(const States& states, bool oddGeneration, Explanation& cell) const = 0;

  std::unique_ptr<Stepper> makeStepper(const Automaton& rule, const Pattern& pattern,
                                       Algorithm algorithm) const override;
  Explanation explain(const Automaton& rule, const Pattern& pattern, const Point& cell,
                      bool oddGeneration) const final;
};

// The transition of a variant, which wraps that of the plain rule.
class VariantTransition : public KernelTransition {
 public:
  // The cast is safe, because every rule without a kernel sets `variantObstacle`.
  explicit VariantTransition(const Definition& plain)
      : plain_(std::static_pointer_cast<const KernelTransition>(plain.transition)), grid_(plain.grid) {}

  std::vector<Message> description() const final;
  std::optional<Counts> counts() const final { return plain_->counts(); }
  bool isSymmetric() const final { return plain_->isSymmetric(); }

 protected:
  // The sentence that the variant adds to the rule's description.
  virtual Message sentence() const = 0;
  const KernelTransition& plain() const { return *plain_; }
  const Grid& grid() const { return grid_; }

 private:
  std::shared_ptr<const KernelTransition> plain_;
  Grid grid_;
};

}  // namespace vivarium
