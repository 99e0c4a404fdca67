// Turns any 2D Life-like rule into a small circuit of logic gates.
#pragma once

#include "circuit/circuit.hpp"
#include "families/life_like/rule.hpp"

namespace vivarium {

// The rule must not have B0, which is true of every result of `storedRule`.
Circuit circuitOf(const LifeLike& rule);

}  // namespace vivarium
