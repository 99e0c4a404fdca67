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
  // The number of the generation follows this.
  std::string title = "Generation";
  // The corner of a cropped frame follows this.
  std::string cropped = "Cropped";
};

struct Document {
  Automaton rule;
  // In a store of `rule.shape()`, holding the codes of `rule.states()`, within `rule.space()`.
  Pattern pattern;
  BigInt generation;
  About about;
  // The rectangle of the text grid that it was read from, which text output keeps.
  std::optional<Box> frame;
  // What opening had to assume or leave out.
  std::vector<Message> notices;
};

}  // namespace vivarium
