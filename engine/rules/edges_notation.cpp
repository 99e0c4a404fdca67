#include "rules/edges_notation.hpp"

#include "base/text.hpp"

namespace vivarium {
namespace {

using Kind = Topology::Kind;

struct Side {
  int64_t length = 0;
  bool isTwisted = false;
  int64_t shift = 0;
};

Side readSide(const Spelling& spelling, Scanner& scanner, Kind kind) {
  const std::string_view rest = scanner.rest();
  if (rest.empty() || !isDigit(rest[0])) spelling.rejectCharacter(rest);
  Side side{valueOf(scanner.integer(), Topology::kMaxSide + 1)};
  side.isTwisted = kind == Kind::KleinBottle && scanner.skip("*");
  const std::string_view shift = kind == Kind::Torus || side.isTwisted ? scanner.integer() : "";
  if (!shift.empty())
    side.shift = valueOf(shift.substr(1), Topology::kMaxSide + 1) * (shift[0] == '-' ? -1 : 1);
  if (std::max(side.length, std::abs(side.shift)) > Topology::kMaxSide)
    spelling.reject(rest, Message("edges.sideTooLong", Topology::kMaxSide));
  return side;
}

}  // namespace

Topology parseEdges(const Spelling& spelling, std::string_view part) {
  const size_t letter = part.empty() ? std::string_view::npos : std::string_view("ptkcs").find(part[0]);
  if (letter == std::string_view::npos) spelling.reject(part, Message("edges.notation"));
  const auto kind = static_cast<Kind>(letter + 1);
  Scanner scanner(part.substr(1));
  const Side width = readSide(spelling, scanner, kind);
  const Side height = scanner.skip(",") ? readSide(spelling, scanner, kind) : Side{width.length};
  if (!scanner.atEnd()) spelling.rejectCharacter(scanner.rest());

  const auto require = [&](bool holds, MessageId fault) {
    if (!holds) spelling.reject(part, Message(fault));
  };
  require((width.shift == 0 || height.shift == 0) && !(width.isTwisted && height.isTwisted),
          "edges.twoSidesShifted");
  require(kind != Kind::Sphere || width.length == height.length, "edges.unevenSphere");
  Topology topology{kind, {width.length, height.length}, 0, width.shift + height.shift};
  if (width.length == 0 || height.length == 0) {
    require(kind <= Kind::Torus && topology.shift == 0, "edges.infiniteSide");
    return width.length == height.length ? Topology() : topology;
  }
  if (kind == Kind::KleinBottle) {
    // As in Golly, the twist is on the height by default, and a shift is one cell, on an even side only.
    topology.axis = width.isTwisted ? 0 : 1;
    topology.shift = topology.shift != 0 && topology.side(topology.axis) % 2 == 0 ? 1 : 0;
  } else {
    topology.shift %= height.shift != 0 ? height.length : width.length;
    topology.axis = topology.shift != 0 && height.shift != 0 ? 1 : 0;
  }
  return topology;
}

}  // namespace vivarium
