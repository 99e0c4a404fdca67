// Islands: sets of cells that touch within a generation, or from one generation to the next.
#pragma once

#include "analysis/timed_cells.hpp"
#include "automaton/automaton.hpp"

namespace vivarium {

class IslandFinder {
 public:
  explicit IslandFinder(const Automaton& rule);

  // Each island's cells from time 0 on. Earlier ones only join them, as a spark to the ship that left it.
  std::vector<TimedCells> islandsOf(CellSpan history);
  // A place and those that touch it, across joined edges too.
  std::vector<Place> placesAround(Place place) const;

 private:
  // Places side by side along x, counted from a cell.
  struct Row {
    Place first;
    Place last;
  };

  void joinAlong(CellSpan history, CellSpan cells, CellSpan others, Row row);
  void joinAcrossEdges(CellSpan history);
  void join(CellSpan history, const TimedCell* a, const TimedCell* b);

  Automaton rule_;
  Packing packing_;
  std::vector<Row> rows_;
  // By state. Debris joins only other debris, or one trail of it would make everything one island.
  std::vector<uint8_t> joins_;
  // For each cell, an earlier one of its island, or itself.
  std::vector<uint32_t> parents_;
};

}  // namespace vivarium
