// What the caller of a reader says about the rule.
#pragma once

#include <optional>
#include <string_view>

#include "automaton/automaton.hpp"

namespace vivarium {

struct ReadOptions {
  // This overrides the file's rule, and the file's symbols are read as states of it.
  std::optional<Automaton> rule;
  // The rule for a text grid or a list in code that names none. It is changed if the cells do not fit it.
  std::optional<Automaton> defaultRule;
  // The file of the rule that the text names. It takes the place of any rule file embedded in the text.
  std::string_view ruleFile;
  // See CompileOptions::asksForFile.
  bool asksForFile = false;
};

}  // namespace vivarium
