#include "rules/rule.hpp"

#include <array>
#include <cstdlib>
#include <vector>

namespace vivarium {
namespace {

bool isNeighbour(Neighbourhood neighbourhood, int x, int y, int z) {
  const int steps = std::abs(x) + std::abs(y) + std::abs(z);
  switch (neighbourhood) {
    case Neighbourhood::Moore:
      return z == 0 && steps > 0;
    case Neighbourhood::VonNeumann:
      return z == 0 && steps == 1;
    case Neighbourhood::Hexagonal:
      return z == 0 && x + y != 0;
    case Neighbourhood::Cube:
      return steps > 0;
    case Neighbourhood::Faces:
      return steps == 1;
    case Neighbourhood::Edges:
      return steps == 2;
    case Neighbourhood::Corners:
      return steps == 3;
    case Neighbourhood::Spheres:
      return steps == 1 || (steps == 2 && x + y + z == 0);
  }
  return false;
}

// The rule applied to the opposite of each cell.
Rule withInputInverted(const Rule& rule) {
  Rule inverted = rule;
  if (rule.table) {
    for (size_t i = 0; i < rule.table->size(); ++i) (*inverted.table)[i] = (*rule.table)[i ^ 511];
    return inverted;
  }
  const int most = rule.neighbourCount();
  inverted.birth = inverted.survival = 0;
  for (int count = 0; count <= most; ++count) {
    inverted.birth |= (rule.survival >> (most - count) & 1) << count;
    inverted.survival |= (rule.birth >> (most - count) & 1) << count;
  }
  return inverted;
}

Rule withOutputInverted(Rule rule) {
  if (rule.table) {
    rule.table->flip();
    return rule;
  }
  const uint32_t allCounts = (2U << rule.neighbourCount()) - 1;
  rule.birth ^= allCounts;
  rule.survival ^= allCounts;
  return rule;
}

}  // namespace

std::span<const Offset> neighboursOf(Neighbourhood neighbourhood) {
  static const auto kOffsets = [] {
    std::array<std::vector<Offset>, 8> offsets;
    for (size_t kind = 0; kind < offsets.size(); ++kind) {
      for (int cell = 0; cell < 27; ++cell) {
        const int x = cell % 3 - 1;
        const int y = cell / 3 % 3 - 1;
        const int z = cell / 9 - 1;
        if (isNeighbour(static_cast<Neighbourhood>(kind), x, y, z)) offsets[kind].push_back({x, y, z});
      }
    }
    return offsets;
  }();
  return kOffsets[static_cast<size_t>(neighbourhood)];
}

Box Rule::space() const {
  const Point far = diagonal(BigInt::powerOfTwo(kLimitBits) - 1, dimensions());
  Box box{Point() - far, far};
  for (int axis = 0; edges && axis < 2; ++axis) {
    const int64_t side = edges->side(axis);
    if (side == 0) continue;
    box.min[axis] = -(side / 2);
    box.max[axis] = side - side / 2 - 1;
  }
  return box;
}

Rule Rule::storedRule(bool oddGeneration) const {
  if (!isBornFromNothing()) return *this;
  const Rule onLiveBackground = withInputInverted(*this);
  const bool backgroundStaysAlive = onLiveBackground.isBornFromNothing();
  if (backgroundStaysAlive) return withOutputInverted(onLiveBackground);
  return oddGeneration ? onLiveBackground : withOutputInverted(*this);
}

}  // namespace vivarium
