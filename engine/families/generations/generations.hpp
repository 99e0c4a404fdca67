// Generations: a cell that dies fades through several states before it is empty. The number of states is part
// of the base rule's notation, so this is no entry of families.inc, and the base families call it.
#pragma once

#include "automaton/automaton.hpp"

namespace vivarium {

// Adds the dying states to a two-state rule that has a kernel.
void addGenerations(Definition& definition, int states);

// The states alone, for a family without a kernel. Plane 0 means alive, and the other planes hold the age.
StateList generationsStates(int states);
// If the cell is dying, fills in its reason and returns true.
bool explainAgeing(Explanation& cell);

}  // namespace vivarium
