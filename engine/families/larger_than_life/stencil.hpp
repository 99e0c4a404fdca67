// Expresses the sum over a neighbourhood as a few weighted look-ups, or taps, in tables of running sums.
//
// If a table holds the running sums of some numbers along a direction, any stretch of those numbers is the
// difference of two entries. Running sums along x leave only the two ends of each row of a shape to look
// up. Those ends lie on its outline, and each straight stretch of that is again two look-ups, in running
// sums of the first table. So a square takes 4 look-ups and a diamond or a hexagon 8, whatever the range.
#pragma once

#include <vector>

#include "base/budget.hpp"
#include "families/larger_than_life/rule.hpp"

namespace vivarium::ltl {

struct Stencil {
  // The first three tables are running sums of the base table, each along one downward direction.
  enum Table : uint8_t { kDownLeft, kDown, kDownRight, kBase };

  struct Tap {
    Table table;
    int x;
    int y;
    int weight;
  };

  // The base table holds the cells, summed `sumsAcross` times along x, and once along y if `sumsDown`.
  int sumsAcross = 0;
  bool sumsDown = false;
  // This is 1 if the taps count the middle cell though the rule does not, as a hole would cost more taps.
  int extraMiddle = 0;
  std::vector<Tap> taps;
};

Stencil stencilOf(const Rule& rule, bool isUpsideDown, Budget& budget);

}  // namespace vivarium::ltl
