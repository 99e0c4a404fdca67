// MAP rules: the next state of every arrangement, as bits in base64.
#pragma once

#include <string>
#include <string_view>

#include "rules/rule.hpp"
#include "rules/spelling.hpp"

namespace vivarium {

// `part` is what follows the letters MAP.
Rule parseMap(const Spelling& spelling, std::string_view part);

std::string mapText(const Rule& rule, const RuleTable& table);

}  // namespace vivarium
