// Finds the faulty programs that would have printed exactly these grids, and names a bug if they all have it.
#pragma once

#include "kata/replay.hpp"

namespace vivarium::kata {

struct Explanation {
  const Hypothesis* hypothesis;
  // A program with no bug stands for a right one whose output has a single wrong cell.
  Program program;
  // The state of each symbol, as this program shows it.
  Table states;
  // False if the grids leave a part of the bug untested, so that a near relation would explain them too.
  bool isComplete = true;

  // How many changes make this program out of the right one.
  int changes() const;
};

std::optional<Explanation> oneWrongCell(const Hypothesis& hypothesis, Resources& resources);

// The known bugs, the other counts and the other neighbours that reproduce every grid.
std::vector<Explanation> knownBugs(const Hypothesis& hypothesis, Resources& resources);

// Missing neighbours and other counts at once. They fit too much to be believed of anything but a
// measurement.
std::optional<Explanation> twoBugs(const Hypothesis& hypothesis, Resources& resources);

// The simplest explanation, unless one of the others is of a different bug.
std::optional<Explanation> diagnose(std::vector<Explanation> explanations);

}  // namespace vivarium::kata
