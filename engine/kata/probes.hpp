// Boards that measure a program: whatever it does with some neighbourhood, count, colour or edge, they show
// it.
#pragma once

#include "kata/program.hpp"

namespace vivarium::kata {

// A soup in every state of the rule, which fills its frame. The same seed gives the same soup everywhere.
Grid soupOf(const Rule& rule, const Place& size, double density, uint32_t seed);

// The smaller boards come first.
std::vector<Grid> probesOf(const Rule& rule);

// A small start from which any two of these programs that have different bugs soon give different grids.
Grid startToTellApart(const std::vector<Program>& programs);

}  // namespace vivarium::kata
