// A rule's transition function. Each family implements this interface, and the rest of the engine knows
// nothing else about how the family's cells change.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "automaton/explanation.hpp"
#include "automaton/stepper.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

class Automaton;
struct Topology;

class Transition {
 public:
  // Bit n is set if a cell is born, or survives, with n live neighbours.
  struct Counts {
    uint32_t birth = 0;
    uint32_t survival = 0;
  };

  virtual ~Transition() = default;

  // `rule` is the automaton that holds this transition.
  virtual std::unique_ptr<Stepper> makeStepper(const Automaton& rule, const Pattern& pattern,
                                               Algorithm algorithm) const = 0;
  // A kernel that steps blocks of cells, or null if a cell depends on more than its nearest neighbours.
  virtual std::unique_ptr<AnyKernel> makeKernel() const { return nullptr; }
  // Explains a cell's next state. `pattern` must hold all its neighbours, even those beyond a joined edge.
  virtual Explanation explain(const Automaton& rule, const Pattern& pattern, const Point& cell,
                              bool oddGeneration) const = 0;
  // The rule in whole sentences.
  virtual std::vector<Message> description() const = 0;

  // Whether odd and even generations step differently.
  virtual bool alternates() const { return false; }
  // The birth and survival counts, if the number of live neighbours alone decides which cells live.
  virtual std::optional<Counts> counts() const { return std::nullopt; }
  // False if a pattern may behave differently once it is turned or mirrored.
  virtual bool isSymmetric() const { return true; }
  // Why the rule cannot run with these edges, if it cannot. The words follow "is not supported:" in an error.
  virtual std::optional<Message> objectionTo(const Topology& /*edges*/) const { return std::nullopt; }
};

}  // namespace vivarium
