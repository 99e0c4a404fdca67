// Life-like rules: two-state rules that go by the count or the arrangement of the nearest neighbours.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>

#include "automaton/automaton.hpp"

namespace vivarium {

// The next state for each 3×3 arrangement, indexed by the cells NW N NE W centre E SW S SE with
// weights 256 down to 1. Cells outside the neighbourhood make no difference to it.
using RuleTable = std::bitset<512>;
constexpr int kCentreWeight = 16;
constexpr int tableWeight(const Offset& offset) {
  return kCentreWeight << 4 >> (offset[1] * 3 + offset[0] + 4);
}

struct LifeLike {
  Neighbourhood neighbourhood = Neighbourhood::Moore;
  // Bit n is set if a cell is born, or survives, with n live neighbours. Both are 0 when there is a table.
  uint32_t birth = 1U << 3;
  uint32_t survival = 1U << 2 | 1U << 3;
  // Only a 2D rule that counts cannot express has a table.
  std::optional<RuleTable> table;
  // The number of states, 3 to 256, if the notation adds Generations; else 0.
  int generations = 0;

  int dimensions() const { return Grid(neighbourhood).dimensions(); }
  int neighbourCount() const { return static_cast<int>(neighboursOf(neighbourhood).size()); }
  bool hasB0() const { return table ? (*table)[0] : (birth & 1) != 0; }
  // Whether the rule is unchanged by every rotation and reflection of its grid.
  bool isSymmetric() const;

  // The rule that takes the stored cells from a generation of this parity to the next. B0 would fill the
  // infinite background, so, as in Golly, the cells stored are those that differ from the background. Without
  // B0, the result is this rule itself.
  LifeLike storedRule(bool oddGeneration) const;

  bool operator==(const LifeLike& other) const = default;
};

// The rule's grid, states and transition. The caller adds its text and any Generations.
Definition definitionOf(const LifeLike& rule);

}  // namespace vivarium
