// A pattern with all that a file says about it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "automaton/automaton.hpp"
#include "base/error.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct About {
  std::string name;
  std::string author;
  std::vector<std::string> comments;
};

// The words that a text grid is written with, in the reader's language.
struct GridWords {
  // The word before the number of the generation.
  std::string title = "Generation";
  // The words before the corner of a cropped frame.
  std::string cropped = "Cropped";
};

struct Document {
  Automaton rule;
  // The pattern has the shape and the codes of `rule`, and lies within `rule.space()`.
  Pattern pattern;
  BigInt generation;
  About about;
  // The rectangle of the text grid that the pattern was read from, which text output keeps.
  std::optional<Box> frame;
  // What the reader had to assume or leave out.
  std::vector<Message> notices;
};

}  // namespace vivarium
