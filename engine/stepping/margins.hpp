// Surrounds a bounded pattern so that, for some generations, it runs on an infinite grid as on its own.
#pragma once

#include "automaton/topology.hpp"

namespace vivarium {

// Adds a dead border along the dead edges, wherever cells could reach them within `reach` generations.
Pattern withBorderCells(const Pattern& pattern, const Topology& topology, Code deadBorder,
                        const BigInt& reach);

// Adds the copies of the pattern that lie beyond the joined edges, to a depth of `width` cells.
Pattern withMargin(const Pattern& pattern, const Topology& topology, const BigInt& width);

// Counts the cells between a box and the nearest edge of the grid.
BigInt distanceToEdges(const Box& box, const Topology& topology);

}  // namespace vivarium
