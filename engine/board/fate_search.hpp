// Starts the search for the fate of a board's pattern.
#pragma once

#include "analysis/fate.hpp"
#include "board/board.hpp"

namespace vivarium {

// The search works on a copy of the cells, and its memory counts towards the board's limit. The marks and
// trails of History and Super are ignored.
std::unique_ptr<FateFinder> searchForFate(Board& board, int limit);

}  // namespace vivarium
