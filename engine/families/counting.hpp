// The explanations that every rule of births and survivals shares.
#pragma once

#include <vector>

#include "automaton/explanation.hpp"
#include "automaton/states.hpp"

namespace vivarium {

// Gives a cell whose next state is known one of the kata's reasons. `fewest` and `most` are the least
// and greatest counts that survive; `most` is negative if counts do not decide, or none survives.
void explainByCount(const States& states, int fewest, int most, Explanation& cell);

// Counts of neighbours to list in a sentence, such as "2, 5 to 7, or 9".
struct CountList {
  std::vector<Message> items;
  // The noun after the list agrees with this.
  int64_t highest = 0;

  // Counts are added in rising order.
  void add(int64_t low, int64_t high);
};

// Adds a sentence on birth and one on survival.
void describeCounts(const CountList& birth, const CountList& survival, std::vector<Message>& sentences);

}  // namespace vivarium
