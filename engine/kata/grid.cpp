#include "kata/grid.hpp"

#include <algorithm>

namespace vivarium::kata {

Frame Frame::joined(const Frame& other) const {
  if (isEmpty() || other.isEmpty()) return isEmpty() ? other : *this;
  Frame both;
  for (int axis = 0; axis < 3; ++axis) {
    both.corner[axis] = std::min(corner[axis], other.corner[axis]);
    both.size[axis] = std::max(end()[axis], other.end()[axis]) - both.corner[axis];
  }
  return both;
}

Grid::Grid(const Frame& frame) : Frame(frame) {
  // This is twice what the coach reads, which leaves room for a margin round any grid.
  constexpr double kMostCells = 1 << 25;
  if (volume() > kMostCells) throw TooMuchWork();
  cells.resize(static_cast<size_t>(volume()));
}

void Grid::set(const Place& place, uint8_t value) {
  if (!contains(place)) *this = reframed(joined({place, {1, 1, 1}}));
  cells[indexOf(place)] = value;
}

Frame Grid::bounds() const {
  Frame found;
  if (isEmpty()) return found;
  Frame{corner, {1, size[1], size[2]}}.forEachPlace([&](const Place& start) {
    const uint8_t* row = &cells[indexOf(start)];
    int first = 0;
    int past = size[0];
    while (first < past && row[first] == 0) ++first;
    while (first < past && row[past - 1] == 0) --past;
    found = found.joined({start + Place{first, 0, 0}, {past - first, 1, 1}});
  });
  return found.isEmpty() ? Frame() : found;
}

Grid Grid::reframed(const Frame& frame) const {
  Grid result(frame);
  const int left = std::max(corner[0], frame.corner[0]);
  const int width = std::min(end()[0], frame.end()[0]) - left;
  if (width <= 0) return result;
  Frame{{left, corner[1], corner[2]}, {1, size[1], size[2]}}.forEachPlace([&](const Place& start) {
    if (frame.contains(start))
      std::copy_n(&cells[indexOf(start)], width, &result.cells[result.indexOf(start)]);
  });
  return result;
}

Grid Grid::mapped(const Table& table) const {
  Grid result = *this;
  for (uint8_t& cell : result.cells) cell = table[cell];
  return result;
}

Grid Grid::transposed() const {
  Grid result(Frame{kata::transposed(corner), kata::transposed(size)});
  forEachPlace([&](const Place& place) { result.set(kata::transposed(place), at(place)); });
  return result;
}

}  // namespace vivarium::kata
