// Cells over a few generations, as one sorted list. A place is a single number, so that moving a cell is
// an addition, and the order of places is reading order.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/geometry.hpp"

namespace vivarium {

using Place = int64_t;

class Packing {
 public:
  explicit Packing(int dimensions) : bits_(dimensions == 2 ? 32 : 21) {}

  // Coordinates stay below this in size, so that their differences fit too.
  int64_t limit() const { return int64_t{1} << (bits_ - 2); }

  Place pack(const Offset& at) const { return (((at[2] << bits_) + at[1]) << bits_) + at[0]; }
  Offset unpack(Place place) const {
    const int64_t x = lowest(place);
    const Place row = (place - x) >> bits_;
    return {x, lowest(row), (row - lowest(row)) >> bits_};
  }

 private:
  int64_t lowest(Place place) const { return place << (64 - bits_) >> (64 - bits_); }

  int bits_;
};

struct TimedCell {
  Place place;
  int32_t time;
  int32_t state;

  bool operator==(const TimedCell& other) const = default;
  bool operator<(const TimedCell& other) const {
    return time != other.time ? time < other.time : place < other.place;
  }
};

using TimedCells = std::vector<TimedCell>;
using CellSpan = std::span<const TimedCell>;

void sortCells(std::span<TimedCell> cells);

// The next three functions need sorted cells.
CellSpan cellsAt(CellSpan cells, int time);
const TimedCell* findCell(CellSpan cells, int time, Place place);
// Returns whether `cells` has that cell, in the same state.
bool hasCell(CellSpan cells, const TimedCell& cell);

}  // namespace vivarium
