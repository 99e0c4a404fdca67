// Picks the cell to speak of in a wrong grid: one that is wrong under every hypothesis that is still in the
// running.
#pragma once

#include "kata/replay.hpp"

namespace vivarium::kata {

struct Mistake : Mismatch {
  // Nothing if the frame is the mistake, or if the hypotheses have no wrong cell in common.
  std::optional<Place> cell;
  // The states of that cell's neighbours in the generation before, in the order of the rule's.
  std::vector<uint8_t> around;
  // Whether the cell, or its count, is as stated only under the edges of the first hypothesis.
  bool dependsOnEdges = false;
  // Whether every hypothesis finds the same number of wrong cells.
  bool isCountSure = true;
  // Whether a grid that does not show where it ends lacks only cells that would have been printed last.
  bool mayBeCutShort = false;
};

// A hypothesis, with the state of each symbol as far as it is known.
struct Suspect {
  const Hypothesis* hypothesis;
  Table states;
};

struct Blame {
  // The suspect under which the fewest cells are wrong, and its first mistake in each run.
  Suspect suspect;
  std::vector<std::optional<Mistake>> mistakes;
};

// The suspects must all have the same number of runs. With `isExplained`, a known bug vouches for each.
Blame blame(const std::vector<Suspect>& suspects, bool isExplained, Resources& resources);

}  // namespace vivarium::kata
