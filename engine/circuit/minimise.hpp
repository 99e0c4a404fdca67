// Finds a small circuit for a truth table.
#pragma once

#include "circuit/circuit.hpp"

namespace vivarium {

// `hints` has gates that are likely to be useful. Those before `firstCosted` count as free, and are never
// changed. Row 0 of the table must be 0. The same arguments always give the same circuit.
Circuit minimise(const TruthTable& table, const Circuit& hints, Wire firstCosted);

}  // namespace vivarium
