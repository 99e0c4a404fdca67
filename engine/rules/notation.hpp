// Rule strings, read generously and written canonically.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rules/rule.hpp"

namespace vivarium {

// Throws a BadRule or UnsupportedRule Error, placed on line 1 at the column of the fault.
Rule parseRule(std::string_view text);

// Whether a valid rule string says Super, which `parseRule` reduces to History.
bool isSuperRule(std::string_view text);

// Likewise for a rule that is not part of a file, and whose errors must not seem to be about one.
Rule parseLoneRule(std::string_view text);

// The base rule, then its edges, then +Zombies and +Colours.
std::string ruleText(const Rule& rule);

struct NamedRule {
  std::string_view name;
  std::string_view rule;
};

// The well-known rules, each under one name, for a menu.
std::span<const NamedRule> namedRules();

}  // namespace vivarium
