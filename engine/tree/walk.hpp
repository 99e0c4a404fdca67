// Iteration over a pattern's nodes and cells, in time proportional to the number visited.
#pragma once

#include <optional>
#include <vector>

#include "base/function_ref.hpp"
#include "tree/builder.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

// Visits the non-empty nodes of a level in Z order, with places counted from the pattern's origin,
// until `visit` returns false. The root is at or above that level, and at most of level kOffsetBits.
bool forEachNode(const Pattern& pattern, int level, const FunctionRef<bool(const PlacedNode&)>& visit);

// Visits the non-empty cells in Z order, counted from `origin`, until `visit` returns false. They
// must all lie within 2^(kOffsetBits - 3) of it.
bool forEachCell(const Pattern& pattern, const Point& origin,
                 const FunctionRef<bool(const Offset&, Code)>& visit);

// Splits a pattern of any size into small parts, in Z order. Gives the part after the one whose origin is
// `previous`, or the first part if there is no `previous`.
std::optional<Pattern> nextPart(const Pattern& pattern, const std::optional<Point>& previous);

// A run is a row of adjacent cells along x, all with the same code.
struct Run {
  Offset start;
  int64_t length;
  Code code;
};

// Visits the longest runs of non-empty cells in reading order (by z, then y, then x), within the same
// distance of `origin` as forEachCell. It lists all the leaves first, so check the pattern's size.
void forEachRun(const Pattern& pattern, const Point& origin, const FunctionRef<void(const Run&)>& visit);

}  // namespace vivarium
