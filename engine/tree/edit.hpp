// Operations that make new patterns from old ones. They work on nodes, so a box may be of any size.
#pragma once

#include <span>

#include "tree/pattern.hpp"

namespace vivarium {

// Gives the cells of the cube of that level whose lowest corner is `origin`, with that cube as the root. Two
// patterns of one store hold the same cells in the cube exactly when this gives them the same root.
Pattern reframed(const Pattern& pattern, const Point& origin, int level);
// Gives the same cells under the smallest root that starts at the corner of their bounding box.
Pattern tightlyFramed(const Pattern& pattern);

Pattern inside(const Pattern& pattern, const Box& box);
Pattern outside(const Pattern& pattern, const Box& box);
Pattern filled(const Pattern& pattern, const Box& box, Code code);

// A cell that is non-empty in both patterns either takes the top one's code, or becomes empty.
enum class Overlap : uint8_t { Top, Empty };
// Lays the non-empty cells of `top` over `bottom`. The two patterns must share a store.
Pattern overlaid(const Pattern& bottom, const Pattern& top, Overlap overlap = Overlap::Top);

// In 2D, the motion must keep z at 0.
Pattern transformed(const Pattern& pattern, const Motion& motion);
// Takes (x, y) to (x - y, y), in 2D. With turns, this makes the symmetries of the hexagonal grid.
Pattern sheared(const Pattern& pattern);

struct CellEdit {
  Offset at;
  Code code;
};
// Gives the bounding box of the edits, of which there must be at least one.
Box boxAround(const Point& origin, std::span<const CellEdit> edits);
// Offsets count from `origin` and fit in 32 bits. A later edit of a cell wins.
Pattern edited(const Pattern& pattern, const Point& origin, std::span<const CellEdit> edits);

// Copies the pattern into another store, turning code c into codes[c]. A 2D pattern goes onto z = 0 in 3D,
// and a 3D pattern keeps only that plane in 2D.
Pattern converted(const Pattern& pattern, const std::shared_ptr<Store>& store, std::span<const Code> codes);

}  // namespace vivarium
