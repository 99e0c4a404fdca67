// Places in the universe. Axis 0 is x, 1 is y and 2 is z, which is 0 throughout in 2D.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/big_int.hpp"

namespace vivarium {

// Generations and coordinates stay below 2^kLimitBits in size: just over 10^301, and still within
// the range of a double, which lets the page zoom out as far.
constexpr int kLimitBits = 1000;

using Point = std::array<BigInt, 3>;
// A place counted from some nearby Point.
using Offset = std::array<int64_t, 3>;

inline Point toPoint(const Offset& offset) { return {offset[0], offset[1], offset[2]}; }
inline Offset toOffset(const Point& p) { return {p[0].toInt64(), p[1].toInt64(), p[2].toInt64()}; }
inline Point operator+(const Point& a, const Point& b) { return {a[0] + b[0], a[1] + b[1], a[2] + b[2]}; }
inline Point operator-(const Point& a, const Point& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }

// `distance` along each of the first `dimensions` axes.
inline Point diagonal(const BigInt& distance, int dimensions) {
  return {distance, distance, dimensions == 3 ? distance : BigInt()};
}

// Widens the box from `low` to `high` to hold `place`.
inline void include(Offset& low, Offset& high, const Offset& place) {
  for (int axis = 0; axis < 3; ++axis) {
    low[axis] = std::min(low[axis], place[axis]);
    high[axis] = std::max(high[axis], place[axis]);
  }
}

// Both corners are inside the box.
struct Box {
  Point min;
  Point max;

  BigInt side(int axis) const { return max[axis] - min[axis] + 1; }
  BigInt longestSide() const { return std::max({side(0), side(1), side(2)}); }
  bool isEmpty() const { return min[0] > max[0] || min[1] > max[1] || min[2] > max[2]; }
  bool contains(const Box& other) const { return intersection(other) == other; }
  Box grown(const Point& margin) const { return {min - margin, max + margin}; }

  Box intersection(const Box& other) const {
    Box common;
    for (int axis = 0; axis < 3; ++axis) {
      common.min[axis] = std::max(min[axis], other.min[axis]);
      common.max[axis] = std::min(max[axis], other.max[axis]);
    }
    return common;
  }

  bool operator==(const Box& other) const = default;
};

}  // namespace vivarium
