#include "stepping/margins.hpp"

#include <vector>

#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr size_t kMostBorderPieces = 256;

// Finds the stretches of a line that are within `reach` of the pattern, or fewer and longer stretches.
std::vector<Box> stretchesNear(const Pattern& pattern, const Box& line, int axis, const BigInt& reach) {
  const Point around = diagonal(reach, 2);
  std::vector<Box> done;
  std::vector<Box> pending = {line};
  for (size_t next = 0; next < pending.size(); ++next) {
    const std::optional<Box> near = boundsOf(inside(pattern, pending[next].grown(around)));
    if (!near) continue;
    Box lower = pending[next].intersection(near->grown(around));
    if (lower.side(axis) <= reach << 2 || done.size() + pending.size() - next >= kMostBorderPieces) {
      done.push_back(lower);
      continue;
    }
    Box upper = lower;
    lower.max[axis] = (lower.min[axis] + lower.max[axis]) >> 1;
    upper.min[axis] = lower.max[axis] + 1;
    pending.insert(pending.end(), {lower, upper});
  }
  return done;
}

// Repeats an unshifted torus along one axis. Each round copies all the earlier copies, so any width is quick.
Pattern repeated(const Pattern& pattern, int axis, int64_t side, const Box& whole) {
  Pattern result = pattern;
  Point by;
  for (by[axis] = side; side > 0 && (by[axis] << 1) - side < whole.side(axis); by[axis] = by[axis] << 1) {
    result = overlaid(overlaid(result, inside(result.moved(by), whole)),
                      inside(result.moved(Point() - by), whole));
  }
  return result.shrunk();
}

}  // namespace

Pattern withBorderCells(const Pattern& pattern, const Topology& topology, Code deadBorder,
                        const BigInt& reach) {
  const Box ring = topology.space().grown(diagonal(1, 2));
  Pattern whole = pattern;
  for (int edge = 0; edge < 4; ++edge) {
    const int across = edge / 2;
    if (topology.side(across) == 0) continue;
    Box line = ring;
    line.min[across] = line.max[across] = (edge % 2 == 0 ? ring.min : ring.max)[across];
    for (const Box& stretch : stretchesNear(pattern, line, 1 - across, reach))
      whole = filled(whole, stretch, deadBorder);
  }
  return whole.shrunk();
}

Pattern withMargin(const Pattern& pattern, const Topology& topology, const BigInt& width) {
  const Box whole = topology.space().grown(diagonal(width, 2));
  if (!topology.hasUnturnedCopies() || topology.shift != 0) return topology.unwrapped(pattern, whole);
  return repeated(repeated(pattern, 0, topology.side(0), whole), 1, topology.side(1), whole);
}

BigInt distanceToEdges(const Box& box, const Topology& topology) {
  const Box space = topology.space();
  BigInt least = BigInt::powerOfTwo(kLimitBits);
  for (int axis = 0; axis < 2; ++axis) {
    if (topology.side(axis) == 0) continue;
    least = std::min({least, box.min[axis] - space.min[axis], space.max[axis] - box.max[axis]});
  }
  return least;
}

}  // namespace vivarium
