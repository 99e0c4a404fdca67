// Rules of up to 256 states that a file gives as a table or a tree. A cell's code is its state number.
#pragma once

#include "automaton/automaton.hpp"
#include "families/rule_file.hpp"

namespace vivarium {

// Defines the rule of a file that has a transition. The caller fills in `base` and `file`.
Definition defineTable(const RuleFile& file, const Topology& topology);

}  // namespace vivarium
