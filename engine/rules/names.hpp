// The names that rules go by.
#pragma once

#include <optional>
#include <string_view>

namespace vivarium {

// The rule string for a name, whatever its case, spaces and punctuation.
std::optional<std::string_view> ruleNamed(std::string_view name);

}  // namespace vivarium
