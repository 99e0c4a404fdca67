// A set of cells as a value: copying one is free, and nothing changes it.
#pragma once

#include <memory>
#include <utility>

#include "base/geometry.hpp"
#include "tree/store.hpp"

namespace vivarium {

// Which child of a node of this level holds the cell at `offset` from the root's origin.
int childToward(const Point& offset, int level);
// Where a child's origin is, from that of its parent of this level.
Point childCorner(int index, int level);

// The root may stand anywhere, so moving a pattern, however far, rebuilds nothing.
class Pattern final : public Roots {
 public:
  // An empty pattern.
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
  // The root's lowest corner.
  const Point& origin() const { return origin_; }
  bool isEmpty() const { return root_ == 0; }
  // The cells that the root spans.
  Box extent() const;

  Code at(const Point& cell) const;

  Pattern withRoot(NodeId root) const { return {sharedStore(), level_, root, origin_}; }
  Pattern moved(const Point& by) const { return {sharedStore(), level_, root_, origin_ + by}; }
  // The same cells in the middle of a root twice as wide.
  Pattern expanded() const;
  // The same cells in a root that spans `box` too.
  Pattern covering(const Box& box) const;
  // The same cells without empty margins, down to two levels above the leaves.
  Pattern shrunk() const;

 private:
  void visit(Visitor& visitor) override { visitor(level_, root_); }

  int level_;
  NodeId root_;
  Point origin_;
};

}  // namespace vivarium
