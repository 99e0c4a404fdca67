// The explanations and descriptions shared by all rules that go by birth and survival counts.
#pragma once

#include <vector>

#include "automaton/explanation.hpp"
#include "automaton/states.hpp"

namespace vivarium {

// Fills in one of the kata's reasons, for a cell whose next state is known. `fewest` and `most` are the least
// and greatest counts that survive. `most` is negative if counts do not decide, or if no count survives.
void explainByCount(const States& states, int fewest, int most, Explanation& cell);

// Counts of neighbours to list in a sentence, such as "2, 5 to 7, or 9".
struct CountList {
  std::vector<Message> items;
  // The last count, with which the noun after the list must agree in number.
  int64_t highest = 0;

  // Counts are added in rising order.
  void add(int64_t low, int64_t high);
};

// Adds a sentence on birth and one on survival.
void describeCounts(const CountList& birth, const CountList& survival, std::vector<Message>& sentences);

}  // namespace vivarium
