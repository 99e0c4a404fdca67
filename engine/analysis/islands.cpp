#include "analysis/islands.hpp"

#include <numeric>

#include "base/unrolled.hpp"

namespace vivarium {

IslandFinder::IslandFinder(const Automaton& rule) : rule_(rule), packing_(rule.dimensions()) {
  const Grid& grid = rule.grid();
  const int64_t range = grid.range();
  const int64_t depth = grid.dimensions() == 3 ? range : 0;
  for (int64_t z = -depth; z <= depth; ++z) {
    for (int64_t y = -range; y <= range; ++y) {
      int64_t first = grid.neighbours().empty() ? -range : y == 0 && z == 0 ? 0 : range + 1;
      int64_t last = -first;
      for (const Offset& neighbour : grid.neighbours()) {
        if (neighbour[1] != y || neighbour[2] != z) continue;
        first = std::min(first, neighbour[0]);
        last = std::max(last, neighbour[0]);
      }
      if (first <= last) rows_.push_back({packing_.pack({first, y, z}), packing_.pack({last, y, z})});
    }
  }
  for (const State& state : rule.states().all()) joins_.push_back(state.isDebris ? 0 : 1);
}

std::vector<Place> IslandFinder::placesAround(Place place) const {
  std::vector<Place> places;
  for (const Row& row : rows_) {
    for (Place near = place + row.first; near <= place + row.last; ++near) {
      if (!rule_.topology().isJoined()) {
        places.push_back(near);
      } else if (const std::optional<Point> cell = rule_.topology().wrapped(toPoint(packing_.unpack(near)))) {
        places.push_back(packing_.pack(toOffset(*cell)));
      }
    }
  }
  return places;
}

[[gnu::always_inline]] inline void IslandFinder::join(CellSpan history, const TimedCell* a,
                                                      const TimedCell* b) {
  if (a->state != b->state && joins_[a->state] != joins_[b->state]) return;
  uint32_t* parents = parents_.data();
  const auto rootOf = [&](const TimedCell* member) INLINED {
    uint32_t cell = parents[member - history.data()];
    while (parents[cell] != cell) cell = parents[cell] = parents[parents[cell]];
    return cell;
  };
  const uint32_t ofA = rootOf(a);
  const uint32_t ofB = rootOf(b);
  parents[ofA < ofB ? ofB : ofA] = ofA < ofB ? ofA : ofB;
}

// Joins each of `cells` to the `others` in one row of its neighbourhood, in one pass, as both are sorted.
void IslandFinder::joinAlong(CellSpan history, CellSpan cells, CellSpan others, Row row) {
  const TimedCell* first = others.data();
  const TimedCell* const end = first + others.size();
  for (const TimedCell& cell : cells) {
    while (first != end && first->place < cell.place + row.first) ++first;
    for (const TimedCell* other = first; other != end && other->place <= cell.place + row.last; ++other)
      join(history, &cell, other);
  }
}

void IslandFinder::joinAcrossEdges(CellSpan history) {
  const Box inner = rule_.space().grown(diagonal(-rule_.grid().range(), 2));
  for (uint32_t cell = 0; cell < history.size(); ++cell) {
    const Point at = toPoint(packing_.unpack(history[cell].place));
    if (inner.contains({at, at})) continue;
    for (const Place near : placesAround(history[cell].place)) {
      for (const int back : {0, 1}) {
        if (const TimedCell* other = findCell(history, history[cell].time - back, near))
          join(history, &history[cell], other);
      }
    }
  }
}

std::vector<TimedCells> IslandFinder::islandsOf(CellSpan history) {
  parents_.resize(history.size());
  std::iota(parents_.begin(), parents_.end(), 0);
  CellSpan before;
  for (size_t done = 0; done < history.size(); done += before.size()) {
    const CellSpan cells = cellsAt(history, history[done].time);
    for (const Row& row : rows_) {
      if (row.first < 0) joinAlong(history, cells, cells, {row.first, std::min<Place>(row.last, -1)});
      joinAlong(history, cells, before, row);
    }
    before = cells;
  }
  if (rule_.topology().isJoined()) joinAcrossEdges(history);

  std::vector<uint32_t> sizes(history.size());
  for (uint32_t cell = 0; cell < history.size(); ++cell) {
    parents_[cell] = parents_[parents_[cell]];
    if (history[cell].time >= 0) ++sizes[parents_[cell]];
  }
  std::vector<TimedCells> islands;
  std::vector<uint32_t> islandOfRoot(history.size());
  for (uint32_t cell = 0; cell < history.size(); ++cell) {
    if (sizes[cell] > 0) {
      islandOfRoot[cell] = islands.size();
      islands.emplace_back().reserve(sizes[cell]);
    }
    if (history[cell].time >= 0) islands[islandOfRoot[parents_[cell]]].push_back(history[cell]);
  }
  return islands;
}

}  // namespace vivarium
