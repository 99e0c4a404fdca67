// Measures patterns, in time that grows with their distinct nodes and not with their cells.
#pragma once

#include <optional>

#include "tree/pattern.hpp"

namespace vivarium {

// Gives the bounding box of the non-empty cells, or nothing for an empty pattern.
std::optional<Box> boundsOf(const Pattern& pattern);

// Counts the cells whose code shares a bit with `mask`.
BigInt countCells(const Pattern& pattern, Code mask = static_cast<Code>(~0U));

// Counts the non-empty nodes of a level, each as many times as it occurs in the pattern.
double countNodes(const Pattern& pattern, int level);

}  // namespace vivarium
