// How cells change. Each family has its own kind, and this is all that the rest of the engine knows of it.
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
  // Bit n: a cell is born, or survives, with n live neighbours.
  struct Counts {
    uint32_t birth = 0;
    uint32_t survival = 0;
  };

  virtual ~Transition() = default;

  // `rule` is the automaton that holds this transition.
  virtual std::unique_ptr<Stepper> makeStepper(const Automaton& rule, const Pattern& pattern,
                                               Algorithm algorithm) const = 0;
  // Null unless each cell follows from its nearest neighbours, so that a kernel can step blocks of them.
  virtual std::unique_ptr<AnyKernel> makeKernel() const { return nullptr; }
  // `pattern` has what lies within the grid's range of the cell, even beyond a joined edge.
  virtual Explanation explain(const Automaton& rule, const Pattern& pattern, const Point& cell,
                              bool oddGeneration) const = 0;
  // The rule in whole sentences.
  virtual std::vector<Message> description() const = 0;

  // Whether odd and even generations step differently.
  virtual bool alternates() const { return false; }
  // If who lives follows from the count of the grid's neighbours alone.
  virtual std::optional<Counts> counts() const { return std::nullopt; }
  // False if a pattern may behave differently once it is turned or mirrored.
  virtual bool isSymmetric() const { return true; }
  // Why it cannot run on a grid, in words that can follow "is not supported:".
  virtual std::optional<Message> objectionTo(const Topology& /*edges*/) const { return std::nullopt; }
};

}  // namespace vivarium
