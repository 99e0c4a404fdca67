// The lines and characters of a text grid, as kata programs print them.
#pragma once

#include <optional>
#include <string_view>

#include "automaton/states.hpp"

namespace vivarium {

struct GridSymbol {
  // Empty, Alive, Corpse or Zombie.
  std::string_view kind;
  int colour = 0;
};

// What a character means, if it is a cell.
std::optional<GridSymbol> gridSymbolOf(std::string_view character);
// The character that Vivarium writes; 0 if the state has none.
char gridCharacterOf(const State& state);

// Takes the next character of a row, passing over spaces, commas, bars and brackets. Empty at the end.
std::string_view takeGridCharacter(std::string_view& row);

// The length of the `.0` or `.00e+00` that `text` starts with, if a number ends there.
size_t zeroFractionLength(std::string_view text);

bool isGridRow(std::string_view line);
// A row of a table that starts with a spreadsheet's error, such as `#DIV/0!`, and looks like a comment.
bool isDamagedRow(std::string_view line);
// A line such as `+-----+` or `=====`.
bool isBorder(std::string_view line);
// The number in `Generation 12:`, and in `z = -1`.
std::optional<std::string_view> generationOfTitle(std::string_view line);
std::optional<std::string_view> depthOfHeading(std::string_view line);
// The value of a line such as `Rule: B3/S23`.
std::optional<std::string_view> ruleOfLine(std::string_view line);
// What is between the brackets of `Cropped: top-left corner at (12, -3)`.
std::optional<std::string_view> cornerOfHeading(std::string_view line);

}  // namespace vivarium
