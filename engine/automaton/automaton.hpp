// A compiled rule: its grid, edges, states and transition. It is immutable, and its copies share their data.
// rules/compile.hpp makes one from a rule's text.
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
  // The name as it is written in a rule string.
  std::string_view name;
  MessageId label;
};

// The parts of a rule. A base family fills them in from the rule's text, and each variant adds to them.
struct Definition {
  // The canonical text before the edges, such as B3/S23 or LifeHistory.
  std::string base;
  // Spellings of `base` for a file that Golly will read, and for people. Each is empty if it is `base`
  // itself.
  std::string fileBase;
  std::string label;
  // The switches are in the order in which they are written, after the edges.
  std::vector<Switch> switches;
  // The text of the rule file, for a rule that is not built in.
  std::string file;

  Grid grid;
  Topology topology;
  StateList states;
  std::shared_ptr<const Transition> transition;

  // The feature, such as B0, that keeps this rule from taking a variant. An error names it after the words
  // "cannot be combined with".
  std::optional<Message> variantObstacle;
  // The two-state rule underneath History or Super. The same cells live under both, unless there are walls.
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
  // The shape of the trees that hold this rule's cells.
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
  // The text that compiles to this rule: the rule string, then any rule file from the next line on.
  std::string source() const;
  // The rule as it is shown to people, in a form that can be typed back.
  Message label() const;
  const std::string& baseLabel() const { return definition().label.empty() ? base() : definition().label; }
  std::vector<Message> description() const;

  // Whether a pattern that reappears displaced by `move` will go on doing so for ever, as a spaceship does.
  bool allowsTravel(const Offset& move) const {
    return topology().isEndlessAlong(move) && !grid().turnsOver(move);
  }

  bool takesSwitches() const { return !definition().variantObstacle; }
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
