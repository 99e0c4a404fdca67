// The judge of the kata: given grids, what is wrong in them, and which rule was really followed.
//
// It knows nothing of text or processes, and it weighs nothing. Each hypothesis is replayed, and either gives
// the grids or does not. A learner believes what it says, so it says no more than all the survivors agree on.
#pragma once

#include "kata/blame.hpp"

namespace vivarium::kata {

struct Verdict {
  // All but the first two are reasons why the judge cannot tell.
  enum class Kind : uint8_t {
    Right,
    Wrong,
    // No start has a live cell.
    NothingTested,
    // The grids are right under one reading and wrong under another, and show too little to choose.
    Ambiguous,
    // No reading is settled, and none is right.
    Unsettled,
    // The grids are right if the board ends where a cell is missing, which is not seen.
    HiddenEdges,
    // A grid is not the next generation, but the one `gap` generations later.
    Gap,
    TooLong,
  };

  Kind kind = Kind::Unsettled;
  // The hypothesis that the verdict speaks of, and the state of each symbol under it.
  std::optional<Hypothesis> hypothesis;
  Table states{};
  // The kinds of edge under which every grid is right, whether or not the task allows them.
  std::vector<Edges> rightWith;
  // The first mistake of each run.
  std::vector<std::optional<Mistake>> mistakes;
  // The program that the learner has written, if only one bug explains the grids.
  std::optional<Program> diagnosis;
  // If several bugs do, a start on which they would differ.
  std::optional<Grid> startToTry;
  int gap = 0;
};

// The verdict points into the question.
Verdict judge(const Question& question, Engine& engine);

}  // namespace vivarium::kata
