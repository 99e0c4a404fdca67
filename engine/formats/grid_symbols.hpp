// The lines and characters of a text grid, as kata programs print them.
#pragma once

#include <optional>
#include <string_view>

namespace vivarium {

// The symbol that Vivarium writes (State::symbol) for the cell that a character stands for. 0 if it is no
// cell.
char gridSymbolOf(std::string_view character);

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
