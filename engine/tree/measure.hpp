// Sizes of patterns, in time that grows with their distinct nodes and not with their cells.
#pragma once

#include <optional>

#include "tree/pattern.hpp"

namespace vivarium {

// The box around the non-empty cells.
std::optional<Box> boundsOf(const Pattern& pattern);

// How many cells have a code that shares a bit with `mask`.
BigInt countCells(const Pattern& pattern, Code mask = static_cast<Code>(~0U));

// How many non-empty nodes of a level it would have if none were shared.
double countNodes(const Pattern& pattern, int level);

}  // namespace vivarium
