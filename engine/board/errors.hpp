// The errors that a board raises by itself.
#pragma once

#include "automaton/automaton.hpp"
#include "base/error.hpp"

namespace vivarium::errors {

// These two report a std::bad_alloc. They name the limit, or the machine if that is what ran out.
Error outOfMemory(uint64_t limit);
Error stoppedOutOfMemory(uint64_t limit, const BigInt& generation);
Error beyondLastGeneration();
Error beyondSpace();
Error noSuchState(const Automaton& rule, int state);
Error outsideGrid(const Automaton& rule);
Error offPlane(const Automaton& rule);
Error ruleDropsCells(const Automaton& rule);
// Reports an argument that only a bug in the calling program can produce.
Error outOfRange(std::string_view argument);
Error soupTooLarge(int64_t most);

}  // namespace vivarium::errors
