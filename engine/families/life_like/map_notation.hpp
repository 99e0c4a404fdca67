// MAP rules: the next state of every arrangement, as bits in base64.
#pragma once

#include <string>
#include <string_view>

#include "families/life_like/rule.hpp"
#include "families/spelling.hpp"

namespace vivarium {

// `part` is what follows the letters MAP. On hexagons, Golly orders the bits one way for two states and
// another way for more, so both functions must be told whether a variant adds states.
LifeLike parseMap(const Spelling& spelling, std::string_view part, bool hasManyStates);

std::string mapText(const LifeLike& rule, const RuleTable& table, bool hasManyStates);

}  // namespace vivarium
