// The errors that a universe raises by itself.
#pragma once

#include "base/error.hpp"
#include "rules/rule.hpp"

namespace vivarium::refusals {

Error memoryLimit(uint64_t limit);
Error stoppedAtMemoryLimit(uint64_t limit, const BigInt& generation);
Error beyondLastGeneration();
Error beyondSpace();
Error noSuchState(const Rule& rule, int state);
Error outsideGrid(const Rule& rule);
Error ruleDropsCells(const Rule& rule);
// For arguments that only a fault in the calling program can produce.
Error outOfRange(std::string_view argument);
Error soupTooLarge(int64_t most);

}  // namespace vivarium::refusals
