#include "automaton/topology.hpp"

#include "tree/edit.hpp"

namespace vivarium {
namespace {

constexpr int64_t kMostCopies = 1 << 14;

Error tooManyCopies() { return {Error::Code::TooLarge, Message("board.tooManyWraps")}; }

}  // namespace

Box Topology::space(int dimensions) const {
  const Point far = diagonal(BigInt::powerOfTwo(kLimitBits) - 1, dimensions);
  Box box{Point() - far, far};
  for (int along = 0; along < 2; ++along) {
    if (sides[along] == 0) continue;
    box.min[along] = -(sides[along] / 2);
    box.max[along] = sides[along] - sides[along] / 2 - 1;
  }
  return box;
}

Motion Topology::copyAt(const std::array<BigInt, 2>& place) const {
  const bool isOddAcross = place[0].bit(0);
  const bool isOddDown = place[1].bit(0);
  Turn turn;
  if (kind == Kind::CrossSurface || kind == Kind::Sphere)
    turn.sign = {static_cast<int8_t>(isOddDown ? -1 : 1), static_cast<int8_t>(isOddAcross ? -1 : 1), 1};
  // On a sphere, the copies beside the grid are turned by a quarter, and those at its corners by a half.
  if (kind == Kind::Sphere && isOddAcross != isOddDown) turn = {{1, 0, 2}, {turn.sign[1], turn.sign[0], 1}};
  const BigInt& crossings = place[1 - axis];
  if (kind == Kind::KleinBottle && crossings.bit(0)) turn = Turn::mirror(axis);

  Point corner = space().min;
  for (int along = 0; along < 2; ++along) corner[along] += place[along] * sides[along];
  if (shift != 0) corner[axis] -= (kind == Kind::Torus ? crossings : crossings % 2) * shift % sides[axis];
  return {turn, corner - turn(space()).min};
}

std::vector<Topology::Part> Topology::partsOf(const Box& box) const {
  const Box grid = space(isBounded() ? 2 : 3);
  std::array<BigInt, 2> first;
  std::array<BigInt, 2> counts = {1, 1};
  for (int along = 0; along < 2 && isJoined(); ++along) {
    if (sides[along] == 0) continue;
    // A shift moves a copy back by less than one side, so one more copy may reach into the box.
    const int64_t reach = shift != 0 && along == axis ? sides[along] : 0;
    first[along] = (box.min[along] - grid.min[along]) / sides[along];
    counts[along] = (box.max[along] + reach - grid.min[along]) / sides[along] - first[along] + 1;
  }
  std::vector<Part> parts;
  if (box.isEmpty()) return parts;
  if (counts[0] * counts[1] > kMostCopies) throw tooManyCopies();
  for (int64_t i = 0, across = counts[0].toInt64(); i < across * counts[1].toInt64(); ++i) {
    const Motion copy = isJoined() ? copyAt({first[0] + i % across, first[1] + i / across}) : Motion();
    const Box part = copy(grid).intersection(box);
    if (!part.isEmpty()) parts.push_back({part, copy.inverse()});
  }
  return parts;
}

std::optional<Point> Topology::wrapped(const Point& place) const {
  if (!isBounded()) return place;
  const std::vector<Part> parts = partsOf({place, place});
  return parts.empty() ? std::nullopt : std::optional(parts[0].toGrid(place));
}

Pattern Topology::unwrapped(const Pattern& pattern, const Box& box) const {
  // The grid itself is the largest part. It is laid down first, so that its nodes are reused.
  Pattern whole = inside(pattern, box);
  for (const auto& [part, toGrid] : partsOf(box)) {
    if (toGrid.turn == Turn() && toGrid(part) == part) continue;
    whole = overlaid(whole, transformed(inside(pattern, toGrid(part)), toGrid.inverse()));
  }
  return whole.shrunk();
}

std::string Topology::text() const {
  if (!isBounded()) return "";
  std::string text = {':', " PTKCS"[static_cast<int>(kind)]};
  for (int along = 0; along < (kind == Kind::Sphere ? 1 : 2); ++along) {
    text += (along == 0 ? "" : ",") + std::to_string(sides[along]);
    if (along != axis) continue;
    if (kind == Kind::KleinBottle) text += '*';
    if (shift != 0) text += (shift > 0 ? "+" : "") + std::to_string(shift);
  }
  return text;
}

std::optional<Message> Topology::description() const {
  switch (kind) {
    case Kind::Infinite:
      break;
    case Kind::Plane:
      return Message("description.plane");
    case Kind::Torus:
      if (shift == 0) return Message("description.torus");
      return Message("description.shiftedTorus");
    case Kind::KleinBottle:
      return Message("description.kleinBottle");
    case Kind::CrossSurface:
      return Message("description.crossSurface");
    case Kind::Sphere:
      return Message("description.sphere");
  }
  return std::nullopt;
}

}  // namespace vivarium
