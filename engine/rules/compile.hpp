// From the text of a rule, read generously, to an automaton.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "automaton/automaton.hpp"

namespace vivarium {

struct CompileOptions {
  // Whether to read bare counts such as B5/S45 as a 3D rule.
  bool prefersSpace = false;
  // A rule file that may serve a rule string: one that was fetched for its name, or one that starts on a
  // later line of the pattern's own file.
  std::string_view file;
  int firstLineOfFile = 1;
  // Whether a nickname fails as an unknown name does, so that the caller can look for a file of that name.
  bool asksForFile = false;
};

// The text is a rule string, a rule file, or both as `Automaton::source` has them. Throws a BadRule or
// UnsupportedRule Error, placed in the rule file, or else on line 1 at the column of the fault.
Automaton compileRule(std::string_view text, const CompileOptions& options = {});
// Likewise for a rule that is not part of a file, and whose errors must not seem to be about one.
Automaton compileLoneRule(std::string_view text, const CompileOptions& options = {});

// The part of `compileRule` that knows only the rules that are built in.
Automaton compileRuleString(std::string_view text, bool prefersSpace);
// Whether a rule that is built in goes by this name, such as Frogs or WireWorld. B3/S23 is no name.
bool isNickname(std::string_view name);

// B3/S23 on the infinite square grid.
const Automaton& life();

// In the order in which they are written.
std::vector<Switch> allSwitches();
// The fewest switches that give a rule a state with this character in a text grid. Null if none do.
const std::vector<Switch>* switchesForSymbol(char symbol);

// Some parts of a rule, to replace those of another.
struct RuleChanges {
  std::optional<std::string> base;
  std::optional<Topology> topology;
  // Each of these is the name of a switch, such as Zombies.
  std::vector<std::string> switchedOn;
  std::vector<std::string> switchedOff;
};
// The source of the changed rule, which may not be a valid one.
std::string changedRule(const Automaton& rule, const RuleChanges& changes);

}  // namespace vivarium
