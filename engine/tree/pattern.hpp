// A pattern is an immutable set of cells: a root in a store, and the root's position. Copying one is cheap.
#pragma once

#include <memory>
#include <utility>

#include "base/geometry.hpp"
#include "tree/store.hpp"

namespace vivarium {

// Gives the index of the child, in a node of this level, that holds the cell at `offset` from the root.
int childToward(const Point& offset, int level);
// Gives the offset of a child's origin from that of its parent, which is of this level.
Point childCorner(int index, int level);

// The root may stand anywhere, so moving a pattern, however far, rebuilds nothing.
class Pattern final : public Roots {
 public:
  explicit Pattern(const std::shared_ptr<Store>& store) : Pattern(store, store->shape().leafLevel(), 0, {}) {}
  // Patterns are made, copied and destroyed in too many places for that to be inlined.
  [[gnu::noinline]] Pattern(const std::shared_ptr<Store>& store, int level, NodeId root, const Point& origin)
      : Roots(store), level_(level), root_(root), origin_(origin) {}
  [[gnu::noinline]] Pattern(const Pattern& other) = default;
  [[gnu::noinline]] Pattern& operator=(const Pattern& other) = default;
  [[gnu::noinline]] ~Pattern() override = default;

  Shape shape() const { return store().shape(); }
  int level() const { return level_; }
  NodeId root() const { return root_; }
  // The origin is the root's lowest corner.
  const Point& origin() const { return origin_; }
  bool isEmpty() const { return root_ == 0; }
  // Gives the box that the root spans.
  Box extent() const;

  Code at(const Point& cell) const;

  Pattern withRoot(NodeId root) const { return {sharedStore(), level_, root, origin_}; }
  Pattern moved(const Point& by) const { return {sharedStore(), level_, root_, origin_ + by}; }
  // Gives the same cells in the middle of a root twice as wide.
  Pattern expanded() const;
  // Gives the same cells in a root that also spans `box`.
  Pattern covering(const Box& box) const;
  // Gives the same cells with the root's empty margins removed. It stops two levels above the leaves.
  Pattern shrunk() const;

 private:
  void visit(Visitor& visitor) override { visitor(level_, root_); }

  int level_;
  NodeId root_;
  Point origin_;
};

}  // namespace vivarium
