// A pattern with all that a file says about it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "rules/rule.hpp"
#include "rules/states.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct About {
  std::string name;
  std::string author;
  std::vector<std::string> comments;
};

struct Document {
  Rule rule;
  // In a store of `shapeOf(rule)`, holding the codes of `States(rule)`, within `rule.space()`.
  Pattern pattern;
  BigInt generation;
  About about;
  // The rectangle of the text grid that it was read from, which text output keeps.
  std::optional<Box> frame;
  // What opening had to assume or leave out.
  std::vector<Message> notices;
};

inline Shape shapeOf(const Rule& rule) { return {rule.dimensions(), States(rule).planes()}; }

}  // namespace vivarium
