// Golly's History rules, which add trails, marked cells and walls to a two-state rule. Super extends them.
#pragma once

#include "automaton/automaton.hpp"

namespace vivarium {

// Adds states 2 to 6, whose codes equal their numbers, and keeps the two-state rule as `unmarked`.
void addHistoryStates(Definition& definition);
bool isBesideWall(const States& states, const Explanation& cell);
// If the cell is a wall or is killed by one, fills in its reason and returns true.
bool explainWall(const States& states, Explanation& cell);

}  // namespace vivarium
