// Transitions that are a kernel on the nearest neighbours. Tiles, HashLife, bounded grids and the
// outcome of an explanation then come for free.
#pragma once

#include "automaton/automaton.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

class KernelTransition : public Transition {
 public:
  std::unique_ptr<AnyKernel> makeKernel() const override = 0;
  // Completes an explanation that has its states and its neighbours.
  virtual void giveReason(const States& states, bool oddGeneration, Explanation& cell) const = 0;

  std::unique_ptr<Stepper> makeStepper(const Automaton& rule, const Pattern& pattern,
                                       Algorithm algorithm) const override;
  Explanation explain(const Automaton& rule, const Pattern& pattern, const Point& cell,
                      bool oddGeneration) const final;
};

// A variant, which adds to the transition of the definition that it extends.
class VariantTransition : public KernelTransition {
 public:
  // Only a definition with a kernel leaves `barsVariants` empty.
  explicit VariantTransition(const Definition& plain)
      : plain_(std::static_pointer_cast<const KernelTransition>(plain.transition)), grid_(plain.grid) {}

  std::vector<Message> description() const final;
  std::optional<Counts> counts() const final { return plain_->counts(); }
  bool isSymmetric() const final { return plain_->isSymmetric(); }

 protected:
  // What the variant adds to the description.
  virtual Message sentence() const = 0;
  const KernelTransition& plain() const { return *plain_; }
  const Grid& grid() const { return grid_; }

 private:
  std::shared_ptr<const KernelTransition> plain_;
  Grid grid_;
};

}  // namespace vivarium
