// The lines and characters of a text grid, as kata programs print them.
#pragma once

#include <optional>
#include <string_view>

#include "rules/states.hpp"

namespace vivarium {

struct GridSymbol {
  // Empty, Alive, Corpse or Zombie.
  State::Kind kind;
  int colour = 0;
};

// What a character means, if it is a cell.
std::optional<GridSymbol> gridSymbolOf(std::string_view character);
// The character that Vivarium writes; 0 if the state has none.
char gridCharacterOf(const State& state);

// Takes the next character of a row, passing over spaces, commas, bars and brackets. Empty at the end.
std::string_view takeGridCharacter(std::string_view& row);

bool isGridRow(std::string_view line);
// A line such as `+-----+` or `=====`.
bool isBorder(std::string_view line);
// The number in `Generation 12:`, and in `z = -1`.
std::optional<std::string_view> generationOfTitle(std::string_view line);
std::optional<std::string_view> depthOfHeading(std::string_view line);

}  // namespace vivarium
