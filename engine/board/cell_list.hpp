// Cells in bulk, as they cross to and from JavaScript.
#pragma once

#include <vector>

#include "automaton/states.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct CellList {
  // The coordinates are relative to `origin`.
  struct Cell {
    int32_t x;
    int32_t y;
    int32_t z;
    int32_t state;
  };
  Point origin;
  std::vector<Cell> cells;
  // This is false if the list was cut short at a limit.
  bool complete = true;
};

// The first `limit` cells of a pattern that lies within 2^31 of `origin`.
CellList listCells(const Pattern& pattern, const States& states, const Point& origin, size_t limit);

}  // namespace vivarium
