// The well-known names of rules, such as HighLife.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "base/message.hpp"

namespace vivarium {

struct NamedRule {
  const char* name;
  const char* rule;
  // The rule's translated name, if it has one. Each translation is accepted as a name too.
  MessageId label = nullptr;
};

// The well-known rules, each under one name, for a menu.
std::span<const NamedRule> namedRules();

// The rule string for a name, whatever its case, its spaces and the punctuation between its words.
std::optional<std::string_view> ruleNamed(std::string_view name);

}  // namespace vivarium
