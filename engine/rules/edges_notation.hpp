// Parses the edges that follow a rule string's colon, such as P30,20 or T30+5,20 or K30*,20 or C30,20 or S30.
#pragma once

#include "automaton/topology.hpp"
#include "families/spelling.hpp"

namespace vivarium {

Topology parseEdges(const Spelling& spelling, std::string_view part);

}  // namespace vivarium
