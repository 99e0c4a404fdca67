// Cells that fade through several states after they die. The number of states is part of the base
// rule's own notation, so base families call this, and it has no word of its own.
#pragma once

#include "automaton/automaton.hpp"

namespace vivarium {

// Extends a two-state rule that has a kernel.
void addGenerations(Definition& definition, int states);

// The parts of that, for a family that steps by other means. Plane 0 is "alive", and the rest the age.
StateList generationsStates(int states);
// Gives a dying cell its reason, and returns whether it is one.
bool explainAgeing(Explanation& cell);

}  // namespace vivarium
