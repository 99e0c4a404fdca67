// Rewrites a text whose rows are not on lines of their own, so that the ordinary readers can read it.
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

// Restores a file whose line breaks became spaces, as in minified HTML. Returns nothing for any other text.
std::optional<Restored> restoreLineBreaks(std::string_view text);
// Rewrites a board in a program's syntax: a matrix, a list of rows in quotes, or a list of coordinates.
std::optional<Restored> restoreLists(std::string_view text);

}  // namespace vivarium
