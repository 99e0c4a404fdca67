// Finds the generations, planes and rows in a text grid, before any symbol is given a state.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/reading.hpp"

namespace vivarium {

// A run of consecutive rows, held as one view of the text.
struct Paragraph {
  std::string_view text;
  // The number in the `z = …` heading just above, if there is one.
  std::optional<std::string_view> depth;
  int64_t blankLinesAbove = 0;
  int64_t height = 0;
  int64_t width = 0;  // The width of the longest row.
  bool isRectangle = true;
  // Whether some row ends in an empty cell. A program that prints those would also print empty rows in full.
  bool isPadded = false;
  // The position in the `Cropped: …` heading just above, if there is one.
  std::optional<std::string_view> corner;
};

struct GridLayout {
  std::optional<std::string_view> generation;
  std::vector<Paragraph> paragraphs;
  // Whether a blank line is a row of empty cells.
  bool countsBlankLines = true;
};

// Finds the first generation in the text. In plaintext, a blank line never starts another generation.
GridLayout findGrid(Reading& reading, std::string_view body, bool isPlaintext);

}  // namespace vivarium
