// The stepper for a table under which empty space does not stay empty. Tiles and HashLife skip empty space,
// so this one visits every cell of a bounded grid.
#pragma once

#include "automaton/stepper.hpp"
#include "automaton/topology.hpp"
#include "families/table/lookup.hpp"

namespace vivarium {

std::unique_ptr<Stepper> makeWholeGridStepper(std::shared_ptr<const Lookup> lookup, const Topology& topology,
                                              const Pattern& pattern);

}  // namespace vivarium
