// Finds islands, which are sets of cells that touch within a generation, or from one generation to the next.
#pragma once

#include "analysis/timed_cells.hpp"
#include "automaton/automaton.hpp"

namespace vivarium {

class IslandFinder {
 public:
  explicit IslandFinder(const Automaton& rule);

  // Gives each island's cells from time 0 on. Earlier cells only connect them, such as a spark and its ship.
  std::vector<TimedCells> islandsOf(CellSpan history);
  // Gives a place and the places that touch it, across joined edges too.
  std::vector<Place> placesAround(Place place) const;

 private:
  // A row of the neighbourhood: a range of places along x, counted from the cell in the middle.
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
  // This is 0 for the states of debris. Debris joins only debris, or a trail would make all one island.
  std::vector<uint8_t> joins_;
  // This is a union-find forest. Each cell points to an earlier cell of its island, or to itself.
  std::vector<uint32_t> parents_;
};

}  // namespace vivarium
