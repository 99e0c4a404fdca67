// A rule as a learner's program holds it: counts, and neighbours at offsets in rows and columns.
#pragma once

#include "kata/grid.hpp"

namespace vivarium::kata {

enum class Edges : uint8_t { Infinite, Dead, Wrapped };

// Bit n is set if a cell is born, or survives, with n live neighbours.
struct Counts {
  uint64_t birth = 0;
  uint64_t survival = 0;

  bool lives(bool isAlive, int count) const {
    return count < 64 && ((isAlive ? survival : birth) >> count & 1) != 0;
  }
  bool operator==(const Counts& other) const = default;
};

struct Rule {
  Counts counts;
  bool zombies = false;
  bool colours = false;
  // 1 for each state that is a live neighbour.
  Table alive{};
  // The offset of the neighbour in each direction. Hexagons whose rows or columns are offset have two lists,
  // one after the other, because a program may get either wrong. The second is for odd coordinates on
  // `offsetAxis`.
  std::vector<Place> directions;
  int offsetAxis = -1;
  // How far a change can spread along each axis in one generation.
  Place reach = {1, 1, 0};

  // Whether the counts say everything. Only the engine can run any other rule, and no bug is named under it.
  bool isCounted = true;
  // Whether the rule's own text gives its edges, as B3/S23:T8,8 does. They are then the engine's business.
  bool hasOwnEdges = false;
  // Whether the cells are stored as the engine stores them.
  bool hasEngineLayout = true;
  // Whether the indentation of the printed rows pictures this layout of hexagons.
  bool isPictured = false;

  int dimensions() const { return 2 + reach[2]; }
  int neighbourCount() const { return static_cast<int>(directions.size()) / (offsetAxis < 0 ? 1 : 2); }
  int firstDirection(const Place& at) const {
    return offsetAxis < 0 ? 0 : (at[offsetAxis] & 1) * neighbourCount();
  }

  // The state numbers are those of docs/rules.md.
  int colourCount() const { return colours ? 8 : 1; }
  int stateCount() const { return zombies ? 2 * colourCount() + 2 : colourCount() + 1; }
  uint8_t corpse() const { return colourCount() + 1; }
  uint8_t neutralZombie() const { return colourCount() + 2; }
  bool isCorpse(int state) const { return zombies && state == corpse(); }
  bool isZombie(int state) const { return zombies && state >= neutralZombie(); }
  int colourOf(int living) const { return living - (isZombie(living) ? neutralZombie() : 1); }
};

}  // namespace vivarium::kata
