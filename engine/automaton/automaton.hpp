// A compiled rule. It never changes, and copying one is free. families/compile.hpp makes them.
#pragma once

#include <memory>
#include <string>

#include "automaton/grid.hpp"
#include "automaton/states.hpp"
#include "automaton/topology.hpp"
#include "automaton/transition.hpp"

namespace vivarium {

// A variant that any two-state rule can turn on, alone or with others, such as Zombies.
struct Switch {
  // As a rule string has it.
  std::string_view name;
  MessageId label;
};

// What a family makes of a rule's text, and each variant then adds to.
struct Definition {
  // The canonical text before the edges, such as B3/S23 or LifeHistory.
  std::string base;
  // The same as Golly must have it in a file, and as people read it; each is empty if it is `base`.
  std::string fileBase;
  std::string label;
  // In the order in which they are written, after the edges.
  std::vector<Switch> switches;
  // The text of the rule file, for a rule that is not built in.
  std::string file;

  Grid grid;
  Topology topology;
  StateList states;
  std::shared_ptr<const Transition> transition;

  // What keeps it from taking a variant, in words that can follow "cannot be combined with".
  std::optional<Message> barsVariants;
  // If its states only mark the cells of a plainer rule, so long as none is a wall: that rule.
  std::shared_ptr<const Definition> unmarked;
};

class Automaton {
 public:
  explicit Automaton(Definition definition);

  const Definition& definition() const { return compiled_->definition; }
  const Grid& grid() const { return definition().grid; }
  const Topology& topology() const { return definition().topology; }
  const States& states() const { return compiled_->states; }
  const Transition& transition() const { return *definition().transition; }

  int dimensions() const { return grid().dimensions(); }
  // Of the trees that hold its cells.
  Shape shape() const { return {dimensions(), states().planes()}; }
  const Box& space() const { return compiled_->space; }

  // The canonical rule string: the base, the edges, then the switches.
  const std::string& text() const { return compiled_->text; }
  const std::string& base() const { return definition().base; }
  std::span<const Switch> switches() const { return definition().switches; }
  bool hasSwitch(std::string_view name) const;
  // The rule string to write in a file that Golly may open.
  std::string fileText() const;
  // The rule file that must go with the rule string wherever that goes; empty for a built-in rule.
  const std::string& file() const { return definition().file; }
  // All that is needed to compile it again: the rule string, then any rule file on the next line.
  std::string source() const;
  // As people read it, in a form that can be typed back.
  Message label() const;
  const std::string& baseLabel() const { return definition().label.empty() ? base() : definition().label; }
  std::vector<Message> description() const;

  // Whether cells that come back moved in this way will do so again and again.
  bool allowsTravel(const Offset& move) const {
    return topology().isEndlessAlong(move) && !grid().turnsOver(move);
  }

  bool takesSwitches() const { return !definition().barsVariants; }
  Automaton withTopology(const Topology& topology) const;
  std::optional<Automaton> unmarked() const;

  std::unique_ptr<Stepper> makeStepper(const Pattern& pattern, Algorithm algorithm) const {
    return transition().makeStepper(*this, pattern, algorithm);
  }

  bool operator==(const Automaton& other) const {
    return compiled_ == other.compiled_ || (text() == other.text() && file() == other.file());
  }

 private:
  struct Compiled {
    Definition definition;
    States states;
    Box space;
    std::string text;
  };

  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace vivarium
