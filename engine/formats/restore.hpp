// Gives back its lines to a text that has none where they are needed.
//
// Bytes are only ever overwritten, so a place in the result is the same place in the original.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace vivarium {

struct Restored {
  std::string text;
  // What had to be guessed.
  std::optional<Message> notice;
  // Whether each line of cells is now an `x y` pair.
  bool listsPairs = false;
};

// For a file whose line breaks became spaces, as in minified HTML.
std::optional<Restored> restoreLineBreaks(std::string_view text);
// For a board as programs write it: a matrix, a list of rows in quotes, or a list of coordinates.
std::optional<Restored> restoreLists(std::string_view text);

}  // namespace vivarium
