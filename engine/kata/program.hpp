// A model of a learner's program: loops over an array, which may have one of the classic bugs.
#pragma once

#include <optional>

#include "kata/rule.hpp"

namespace vivarium::kata {

// docs/dojo.md describes each of these.
enum class Bug : uint8_t {
  None,
  OtherCounts,
  CountsItself,
  Unchanged,
  MissingNeighbours,
  CountsTwice,
  InPlace,
  SharedBuffer,
  SharedRows,
  CountNotReset,
  SwappedAxes,
  FrozenBorder,
  NegativeIndex,
  SkipsFirst,
  SpillsOver,
  FixedWindow,
  MortalZombies,
  ForgetsCorpses,
  RecoloursSurvivors,
  NeverNeutral,
};

// One of the ways to write a bug.
struct Flaw {
  Bug bug = Bug::None;
  // A bit for each axis on which NegativeIndex or SkipsFirst goes wrong, or along which rows are shared.
  int axes = 0;
  // The axes of the program's loops, from the outermost.
  Place loops = {2, 1, 0};
  // Some bugs have a second form, which is described where `step` tests this.
  bool isOtherForm = false;
};

struct Program {
  Program(const Rule& rule, Edges edges, const Flaw& flaw = {});

  const Rule* rule;
  Edges edges;
  Flaw flaw;
  Counts counts;
  // How many times the neighbour in each of the rule's directions is counted.
  std::vector<int> weights;
};

// Where a program looks for the neighbours of a cell, including those beyond an edge.
class Neighbours {
 public:
  Neighbours(const Program& program, const Grid& grid);

  // Calls `visit(direction, state)` for each neighbour of a cell of the grid that the program reads.
  template <class Visit>
  void forEach(const Place& at, const Visit& visit) const {
    const Place from = at - grid_.corner + Place{1, 1, 1};
    const int first = rule_.firstDirection(at);
    for (int direction = first; direction < first + count_; ++direction) {
      const auto& [dx, dy, dz] = rule_.directions[direction];
      const unsigned index = shares_[0][from[0] + dx] + shares_[1][from[1] + dy] + shares_[2][from[2] + dz];
      if (index < grid_.cells.size()) visit(direction, grid_.cells[index]);
    }
  }

 private:
  const Rule& rule_;
  const Grid& grid_;
  int count_;
  // What each coordinate, from -1 to the grid's size, adds to a cell's index. Every kind of edge, and every
  // bug of the edges, is a choice of the values at the two ends.
  std::array<std::vector<int>, 3> shares_;
};

// A symbol that has no state until the judge sees where it first appears.
constexpr uint8_t kUnknown = 255;

// The grid that was printed. A step that is given one stops as soon as it has strayed too far from it.
struct Target {
  const Grid& symbols;
  const Table& stateOfSymbol;
  const Table& shownAs;
  size_t tolerance;
  std::vector<Place> misses;

  bool allows(const Place& at, uint8_t state) const {
    const uint8_t printed = symbols.contains(at) ? stateOfSymbol[symbols.at(at)] : kUnknown;
    return printed == kUnknown || printed == shownAs[state];
  }
};

// The next generation, or nothing if more cells miss the target than it tolerates.
std::optional<Grid> step(const Program& program, const Grid& grid, bool isFirstStep = true,
                         Target* target = nullptr);

}  // namespace vivarium::kata
