// The vote on colour for rules in which every newborn has three parents on the square grid, as in Life. It
// takes about half the logic gates of the general vote.
#pragma once

#include "kernel/layer.hpp"

namespace vivarium {

// Writes the colours of the newborn cells into the block's colour planes, which start at `firstPlane`.
void voteOfThree(const BlockStep<2>& block, int firstPlane);

}  // namespace vivarium
