// Larger than Life: rules in which birth and survival depend on the sum over a neighbourhood of any range.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "automaton/automaton.hpp"

namespace vivarium::ltl {

// An interval includes both its ends.
struct Interval {
  int64_t low = 0;
  int64_t high = 0;
  bool operator==(const Interval& other) const = default;
};

// The intervals are in rising order, and no two overlap or touch.
using Intervals = std::vector<Interval>;

void add(Intervals& intervals, Interval added);
bool holds(const Intervals& intervals, int64_t sum);
// The intervals moved by `shift`, and then clipped to `limits`.
Intervals within(const Intervals& intervals, Interval limits, int64_t shift = 0);

// The sums with which a cell is born, or survives.
struct Conditions {
  Intervals birth;
  Intervals survival;
  bool operator==(const Conditions& other) const = default;
};

struct Rule {
  static constexpr int kMostRange = 500;

  int range = 1;
  int states = 2;
  // The neighbourhood's letter, which follows N in the notation, in lower case.
  char shape = 'm';
  Grid::Layout layout = Grid::Layout::Square;
  // The weight of each cell of the square, in reading order. Only the shapes @ and w have them.
  std::vector<int8_t> weights;
  // The weight of each state. If this is empty, state 1 weighs 1 and the others 0.
  std::vector<uint8_t> stateWeights;
  // These sums include the middle cell only if `weightAt(0, 0)` does, whether or not the notation has M1.
  Conditions conditions;
  // Whether the notation counts a live cell among its own neighbours, as M1 does.
  bool countsMiddle = false;

  // `measure` computes these three from the shape. `sums` is the range of all possible sums.
  int neighbours = 0;
  int64_t totalWeight = 0;
  Interval sums;

  void measure();

  // How far the neighbourhood reaches along x. Along y it is `range`.
  int reach() const { return shape == 'l' ? 2 * range : range; }
  bool isWeighted() const { return shape == 'w' || shape == 'g'; }
  // The weight of the cell at an offset within reach. On triangles, the middle cell has an even x + y.
  int weightAt(int x, int y) const;
  int weightOfState(int state) const { return stateWeights.empty() ? int{state == 1} : stateWeights[state]; }
  // Whether the rule is unchanged by every rotation and reflection of its grid. A custom shape is checked
  // only on the square grid, and is taken to be asymmetric on others.
  bool isSymmetric() const;

  int64_t sumWhenEmpty() const { return totalWeight * weightOfState(0); }
  bool hasB0() const { return holds(conditions.birth, sumWhenEmpty()); }
  // The conditions that the stored cells follow. Under B0 these differ from `conditions`, because the cells
  // stored are those that differ from the background.
  Conditions storedConditions(bool oddGeneration) const;
};

// The rule's definition, with `base` left for the caller to fill in.
Definition definitionOf(const Rule& rule);

}  // namespace vivarium::ltl
