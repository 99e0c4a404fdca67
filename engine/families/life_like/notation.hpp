// Reads the base of a rule string as a Life-like rule, in any of its notations.
#pragma once

#include "families/family.hpp"
#include "families/life_like/rule.hpp"

namespace vivarium {

// Returns nothing if the text belongs to another family.
std::optional<LifeLike> readLifeLike(const RuleText& text);

}  // namespace vivarium
