// What to put round a bounded pattern so that, for some generations, an infinite grid treats it as its
// own grid would.
#pragma once

#include "automaton/topology.hpp"

namespace vivarium {

// With a dead border along the dead edges, wherever cells could reach them within `reach` generations.
Pattern withBorderCells(const Pattern& pattern, const Topology& topology, Code deadBorder,
                        const BigInt& reach);

// With what shows beyond the joined edges, `width` cells deep.
Pattern withMargin(const Pattern& pattern, const Topology& topology, const BigInt& width);

// How many cells lie between a box and the nearest edge.
BigInt distanceToEdges(const Box& box, const Topology& topology);

}  // namespace vivarium
