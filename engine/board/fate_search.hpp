// Hands the cells of a board to the search for their fate.
#pragma once

#include "analysis/fate.hpp"
#include "board/board.hpp"

namespace vivarium {

// The search works on a copy of the cells, and its memory counts towards the board's limit. Its rule is the
// board's without any marks.
std::unique_ptr<FateFinder> searchForFate(Board& board, int limit);

}  // namespace vivarium
