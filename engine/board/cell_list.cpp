#include "board/cell_list.hpp"

#include "tree/walk.hpp"

namespace vivarium {

CellList listCells(const Pattern& pattern, const States& states, const Point& origin, size_t limit) {
  CellList list{origin};
  list.complete = forEachCell(pattern, origin, [&](const Offset& at, Code code) {
    if (list.cells.size() == limit) return false;
    list.cells.push_back({static_cast<int32_t>(at[0]), static_cast<int32_t>(at[1]),
                          static_cast<int32_t>(at[2]), states.numberOf(code)});
    return true;
  });
  return list;
}

}  // namespace vivarium
