// Classifies the lines and characters of a text grid, in the many forms that kata programs print.
#pragma once

#include <optional>
#include <string_view>

namespace vivarium {

// The State::symbol of the cell that a character stands for, or 0 if the character is not a cell.
char gridSymbolOf(std::string_view character);

// Removes and returns a row's next character, if any, skipping spaces, commas, bars and brackets.
std::string_view takeGridCharacter(std::string_view& row);

// The length of the `.0` or `.00e+00` that `text` starts with, if a number ends there.
size_t zeroFractionLength(std::string_view text);

bool isGridRow(std::string_view line);
// Whether a seeming comment is a row that starts with a spreadsheet's error, such as `#DIV/0!`.
bool isDamagedRow(std::string_view line);
// Whether a line is decoration, such as `+-----+` or `=====`.
bool isBorder(std::string_view line);
// These find the number in a line such as `Generation 12:` and `z = -1`.
std::optional<std::string_view> generationOfTitle(std::string_view line);
std::optional<std::string_view> depthOfHeading(std::string_view line);
// The value of a line such as `Rule: B3/S23`.
std::optional<std::string_view> ruleOfLine(std::string_view line);
// What is between the brackets of `Cropped: top-left corner at (12, -3)`.
std::optional<std::string_view> cornerOfHeading(std::string_view line);

}  // namespace vivarium
