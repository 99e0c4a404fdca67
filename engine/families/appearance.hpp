// The names, colours and icons that a rule file gives to states.
#pragma once

#include "automaton/states.hpp"
#include "families/rule_file.hpp"

namespace vivarium {

// Appearance does not affect what cells do, so a line that makes no sense is ignored, as it is in Golly.
void readAppearance(const RuleFile& file, std::span<State> states);

}  // namespace vivarium
