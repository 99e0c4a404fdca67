// What a rule string means.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

#include "base/geometry.hpp"

namespace vivarium {

// The first three are 2D. Cube has all 26 neighbours; Spheres is the 12 of packed spheres.
enum class Neighbourhood : uint8_t { Moore, VonNeumann, Hexagonal, Cube, Faces, Edges, Corners, Spheres };

std::span<const Offset> neighboursOf(Neighbourhood neighbourhood);

// The next state for each 3×3 arrangement, indexed by the cells NW N NE W centre E SW S SE with
// weights 256 down to 1. Cells outside the neighbourhood make no difference to it.
using RuleTable = std::bitset<512>;
constexpr int kCentreWeight = 16;
constexpr int tableWeight(const Offset& offset) {
  return kCentreWeight << 4 >> (offset[1] * 3 + offset[0] + 4);
}

// A bounded 2D grid, whose top-left cell is (-floor(width / 2), -floor(height / 2)).
struct Edges {
  enum class Kind : uint8_t { Plane, Torus };
  Kind kind = Kind::Plane;
  // 0 is an infinite side; at most one is, and neither exceeds kMaxSide.
  int64_t width = 0;
  int64_t height = 0;

  static constexpr int64_t kMaxSide = 2'000'000'000;
  int64_t side(int axis) const { return axis == 0 ? width : height; }
  bool operator==(const Edges& other) const = default;
};

// The parser refuses what makes no sense: `table` or `edges` in 3D; more than one of Zombies/Colours,
// History and Generations; the last two in 3D; and birth on no neighbours in 3D or with any of those.
struct Rule {
  Neighbourhood neighbourhood = Neighbourhood::Moore;
  // Bit n: a cell is born, or survives, with n live neighbours. Both 0 when there is a table.
  uint32_t birth = 1U << 3;
  uint32_t survival = 1U << 2 | 1U << 3;
  // Only for rules that counts cannot express.
  std::optional<RuleTable> table;

  bool zombies = false;
  bool colours = false;
  bool history = false;
  int generations = 0;  // the number of states of a Generations rule, 3 to 256; else 0
  std::optional<Edges> edges;

  int dimensions() const { return neighbourhood < Neighbourhood::Cube ? 2 : 3; }
  int neighbourCount() const { return static_cast<int>(neighboursOf(neighbourhood).size()); }
  bool isBornFromNothing() const { return table ? (*table)[0] : (birth & 1) != 0; }
  // Where cells may be: inside the edges, on the plane z = 0 in 2D, and within the engine's limit.
  Box space() const;

  // The rule that takes the stored cells from a generation of this parity to the next. Birth on no
  // neighbours would fill the infinite background, so the cells stored are those that differ from
  // the background, as in Golly. Any other rule is its own.
  Rule storedRule(bool oddGeneration) const;

  bool operator==(const Rule& other) const = default;
};

}  // namespace vivarium
