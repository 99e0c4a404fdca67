// Small dense grids, which is how learners hold their boards. A flat grid is one layer deep.
//
// The judge does not use the engine's trees, because the bugs that it imitates are those of loops over
// arrays.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace vivarium::kata {

using Place = std::array<int, 3>;

inline Place operator+(const Place& a, const Place& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
inline Place operator-(const Place& a, const Place& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
inline Place transposed(const Place& at) { return {at[1], at[0], at[2]}; }

// A value for each value that a cell can hold.
using Table = std::array<uint8_t, 256>;

// Thrown by whatever would take too long, or too much memory.
struct TooMuchWork {};

struct Frame {
  Place corner{};
  Place size{};

  double volume() const { return 1.0 * size[0] * size[1] * size[2]; }
  bool isEmpty() const { return volume() == 0; }
  // The first place past the frame on each axis.
  Place end() const { return corner + size; }
  bool contains(const Place& at) const {
    const auto holds = [&](int axis) {
      return at[axis] >= corner[axis] && at[axis] < corner[axis] + size[axis];
    };
    return holds(0) && holds(1) && holds(2);
  }
  Frame grown(const Place& by) const { return isEmpty() ? *this : Frame{corner - by, size + by + by}; }
  Frame joined(const Frame& other) const;

  // Visits the places row by row, and then layer by layer.
  template <class Visit>
  void forEachPlace(const Visit& visit) const {
    const Place past = end();
    for (int z = corner[2]; z < past[2]; ++z)
      for (int y = corner[1]; y < past[1]; ++y)
        for (int x = corner[0]; x < past[0]; ++x) visit(Place{x, y, z});
  }

  bool operator==(const Frame& other) const = default;
};

struct Grid : Frame {
  // The cells are in the order of `forEachPlace`.
  std::vector<uint8_t> cells;

  Grid() = default;
  explicit Grid(const Frame& frame);

  int indexOf(const Place& at) const {
    return at[0] - corner[0] + size[0] * (at[1] - corner[1] + size[1] * (at[2] - corner[2]));
  }
  // A place outside the frame holds 0.
  uint8_t at(const Place& place) const { return contains(place) ? cells[indexOf(place)] : 0; }
  void set(const Place& place, uint8_t value);

  // The smallest frame round the cells that are not 0.
  Frame bounds() const;
  Grid reframed(const Frame& frame) const;
  Grid mapped(const Table& table) const;
  Grid transposed() const;

  bool operator==(const Grid& other) const = default;
};

}  // namespace vivarium::kata
