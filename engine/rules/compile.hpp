// Compiles the text of a rule into an automaton. It accepts any letter case, spacing and order of variants.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "automaton/automaton.hpp"

namespace vivarium {

struct CompileOptions {
  // Whether to read bare counts such as B5/S45 as a 3D rule.
  bool prefers3d = false;
  // A rule file that may define the name in a rule string. It was either fetched for that name, or embedded
  // in the pattern's file from `firstLineOfFile` on.
  std::string_view file;
  int firstLineOfFile = 1;
  // Whether a built-in name fails as an unknown one does, so that the caller can look for a file first.
  bool asksForFile = false;
};

// Compiles a rule string, a rule file, or both as `Automaton::source` joins them. It throws BadRule or
// UnsupportedRule, with a position in the rule file, or else on line 1 at the column of the fault.
Automaton compileRule(std::string_view text, const CompileOptions& options = {});
// Like `compileRule`, for a rule that does not come from a pattern file, so its errors name no line.
Automaton compileStandaloneRule(std::string_view text, const CompileOptions& options = {});

// The part of `compileRule` that knows only the rules that are built in.
Automaton compileRuleString(std::string_view text, bool prefers3d);
// Whether this is the name of a built-in rule, such as Frogs or WireWorld, and not a notation such as B3/S23.
bool isBuiltInName(std::string_view name);

// B3/S23 on the infinite square grid.
const Automaton& life();

// Every switch, in the order in which they are written.
std::vector<Switch> allSwitches();
// The fewest switches that give a rule a state with this character in a text grid, or null if no switches do.
const std::vector<Switch>* switchesForSymbol(char symbol);

// Some parts of a rule, to replace those of another.
struct RuleChanges {
  std::optional<std::string> base;
  std::optional<Topology> topology;
  // Each of these is the name of a switch, such as Zombies.
  std::vector<std::string> switchedOn;
  std::vector<std::string> switchedOff;
};
// The source of the rule with these changes. It is not checked, and may fail to compile.
std::string changedRule(const Automaton& rule, const RuleChanges& changes);

}  // namespace vivarium
