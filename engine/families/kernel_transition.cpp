#include "families/kernel_transition.hpp"

#include "kernel/layer.hpp"
#include "stepping/kernel_steppers.hpp"

namespace vivarium {

std::unique_ptr<Stepper> KernelTransition::makeStepper(const Automaton& rule, const Pattern& pattern,
                                                       Algorithm algorithm) const {
  const Code deadBorder = rule.states().deadBorder();
  std::unique_ptr<AnyKernel> kernel = makeKernel();
  kernel->chargeTo(pattern.store().sharedBudget());
  if (deadBorder != 0) kernel = withDeadBorder(std::move(kernel));
  auto stepper = makeUnboundedStepper(std::move(kernel), pattern, algorithm);
  if (!rule.topology().isBounded()) return stepper;
  return makeBoundedStepper(std::move(stepper), rule.topology(), deadBorder, algorithm);
}

// The outcome comes from the kernel itself, so an explanation cannot disagree with a step.
Explanation KernelTransition::explain(const Automaton& rule, const Pattern& pattern, const Point& cell,
                                      bool oddGeneration) const {
  const States& states = rule.states();
  const std::unique_ptr<AnyKernel> kernel = makeKernel();
  const Shape shape = kernel->shape();
  const int64_t middle = shape.leafSide() / 2;
  LeafWords leaf{};
  const auto place = [&](const Offset& offset) {
    const Code code = pattern.at(cell + toPoint(offset));
    const Offset at = {middle + offset[0], middle + offset[1],
                       shape.dimensions == 3 ? middle + offset[2] : 0};
    setCodes(shape, leaf.data(), shape.indexOf(at), code);
    return states.numberOf(code);
  };

  Explanation explanation{.state = place({})};
  for (const Offset& offset : rule.grid().neighbours()) {
    const int state = place(offset);
    explanation.neighbours.push_back({offset, state});
    if (states.isAlive(state)) ++explanation.liveNeighbours;
  }
  explanation.next = states.numberOf(kernel->nextOfMiddleCell(leaf.data(), oddGeneration));
  giveReason(states, oddGeneration, explanation);
  return explanation;
}

std::vector<Message> VariantTransition::description() const {
  std::vector<Message> sentences = plain_->description();
  sentences.push_back(sentence());
  return sentences;
}

}  // namespace vivarium
