// Why one cell becomes what it does.
#pragma once

#include <optional>
#include <vector>

#include "rules/rule.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct Explanation {
  enum class Reason : uint8_t {
    Underpopulation,
    Survival,
    Overpopulation,
    Reproduction,
    StaysDead,
    NoSurvival,  // between two surviving counts, or on the arrangement
    Zombie,
    Rises,  // a birth on a corpse
    Ageing,
    Wall,  // is one, dies beside one, or lies outside a bounded grid
  };
  struct Neighbour {
    Offset offset;
    int state;
  };

  int state = 0;
  int next = 0;
  Reason reason = Reason::StaysDead;
  int liveNeighbours = 0;
  std::vector<Neighbour> neighbours;
  // For a birth under Colours: whether more than half of the parents share a colour.
  std::optional<bool> majority;
};

Explanation explain(const Rule& rule, const Pattern& pattern, bool oddGeneration, const Point& cell);

}  // namespace vivarium
