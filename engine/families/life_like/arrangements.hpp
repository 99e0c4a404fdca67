// Arrangements of live neighbours, as indexes of a RuleTable, and the letters that name them.
#pragma once

#include <string_view>

#include "families/life_like/rule.hpp"

namespace vivarium {

// The bits of an index that are neighbours.
unsigned neighbourMask(Neighbourhood neighbourhood);
int liveNeighbours(Neighbourhood neighbourhood, unsigned index);

// The letters that name the arrangements of a count, in their written order: Hensel's on the square grid, or
// o, m and p on hexagons. There are none for a count with only one arrangement, or in other neighbourhoods.
std::string_view lettersFor(Neighbourhood neighbourhood, int count);
// The letter of an arrangement and all its turns and reflections, or 0 if its count has none.
char letterOf(Neighbourhood neighbourhood, unsigned index);

// Stores these transitions in the rule: as counts if counts can express them, and otherwise as a table.
void setTransitions(LifeLike& rule, const RuleTable& table);

}  // namespace vivarium
