// Finds the generations, planes and rows in a text grid, before any symbol is given a state.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/reading.hpp"

namespace vivarium {

// Rows with no other line between them, held as one view of the text.
struct Paragraph {
  std::string_view text;
  // The `z = …` heading just above, if any.
  std::optional<std::string_view> depth;
  int64_t blankLinesAbove = 0;
  int64_t height = 0;
  int64_t width = 0;  // of the longest row
  bool isRectangle = true;
  // Some row ends in an empty cell, so this writer would not leave out an empty row either.
  bool isPadded = false;
};

struct GridLayout {
  std::optional<std::string_view> generation;
  std::vector<Paragraph> paragraphs;
  // Whether a blank line is a row of empty cells.
  bool countsBlankLines = true;
};

// The first `most` generations. In plaintext, a blank line never separates two.
std::vector<GridLayout> findGrids(Reading& reading, std::string_view body, bool isPlaintext, size_t most);

}  // namespace vivarium
