#include "tree/walk.hpp"

#include <algorithm>
#include <tuple>

namespace vivarium {
namespace {

constexpr int kPartBits = 12;  // a part from nextPart spans at most 2^12 cells

bool visitNodes(const Store& store, int level, const PlacedNode& node, int targetLevel,
                const FunctionRef<bool(const PlacedNode&)>& visit) {
  if (node.id == 0) return true;
  if (level == targetLevel) return visit(node);
  for (int i = 0; i < store.shape().childCount(); ++i) {
    const Offset place = {node.place[0] * 2 + (i & 1), node.place[1] * 2 + (i >> 1 & 1),
                          node.place[2] * 2 + (i >> 2)};
    if (!visitNodes(store, level - 1, {place, store.child(level, node.id, i)}, targetLevel, visit))
      return false;
  }
  return true;
}

// Visits the leaves as forEachNode would, but each place is the leaf's first cell, counted from `origin`.
bool forEachLeaf(const Pattern& pattern, const Point& origin,
                 const FunctionRef<bool(const PlacedNode&)>& visit) {
  const Pattern small = pattern.shrunk();
  const Offset corner = toOffset(small.origin() - origin);
  const int level = small.shape().leafLevel();
  return forEachNode(small, level, [&](PlacedNode leaf) {
    for (int axis = 0; axis < 3; ++axis) leaf.place[axis] = corner[axis] + (leaf.place[axis] << level);
    return visit(leaf);
  });
}

// `after` is null once the walk has left the path to the previous part.
std::optional<Pattern> findPart(const Pattern& node, const Point* after) {
  if (node.isEmpty()) return std::nullopt;
  const int level = node.level();
  if (level * node.shape().dimensions <= kPartBits)
    return after == nullptr ? std::optional(node) : std::nullopt;
  const int first = after == nullptr ? 0 : childToward(*after, level);
  for (int i = first; i < node.shape().childCount(); ++i) {
    const NodeId child = node.store().child(level, node.root(), i);
    if (child == 0) continue;
    const Point origin = node.origin() + childCorner(i, level);
    if (auto part = findPart({node.sharedStore(), level - 1, child, origin}, i == first ? after : nullptr))
      return part;
  }
  return std::nullopt;
}

// Joins the cells of rows into runs.
class RunJoiner {
 public:
  RunJoiner(const Store& store, const FunctionRef<void(const Run&)>& visit) : store_(store), visit_(visit) {}

  void addRow(const PlacedNode& leaf, int64_t y, int64_t z) {
    const Shape shape = store_.shape();
    const uint32_t* words = store_.leafWords(leaf.id);
    const int first = shape.indexOf({0, y, z});
    uint32_t rest = occupiedWord(shape, words, first / 32) >> first % 32 & ((1U << shape.leafSide()) - 1);
    for (; rest != 0; rest &= rest - 1) {
      const int x = std::countr_zero(rest);
      const Offset cell = {leaf.place[0] + x, leaf.place[1] + y, leaf.place[2] + z};
      const Code code = codeAt(shape, words, first + x);
      if (code != run_.code || cell != Offset{run_.start[0] + run_.length, run_.start[1], run_.start[2]}) {
        finish();
        run_ = {cell, 0, code};
      }
      ++run_.length;
    }
  }

  void finish() const {
    if (run_.length > 0) visit_(run_);
  }

 private:
  const Store& store_;
  const FunctionRef<void(const Run&)>& visit_;
  Run run_{};
};

// Calls `visit` with each group of consecutive leaves that have the same place along an axis.
template <class Visit>
void forEachGroup(std::span<const PlacedNode> leaves, int axis, const Visit& visit) {
  while (!leaves.empty()) {
    size_t count = 1;
    while (count < leaves.size() && leaves[count].place[axis] == leaves[0].place[axis]) ++count;
    visit(leaves.first(count));
    leaves = leaves.subspan(count);
  }
}

}  // namespace

bool forEachNode(const Pattern& pattern, int level, const FunctionRef<bool(const PlacedNode&)>& visit) {
  return visitNodes(pattern.store(), pattern.level(), {{}, pattern.root()}, level, visit);
}

bool forEachCell(const Pattern& pattern, const Point& origin,
                 const FunctionRef<bool(const Offset&, Code)>& visit) {
  const Shape shape = pattern.shape();
  return forEachLeaf(pattern, origin, [&](const PlacedNode& leaf) {
    LeafWords words;  // a copy, as `visit` may make leaves
    std::copy_n(pattern.store().leafWords(leaf.id), shape.leafWords(), words.begin());
    bool goOn = true;
    forEachLeafCell(shape, words.data(), [&](int index, Code code) {
      const Offset cell = shape.cellAt(index);
      goOn = goOn && visit({leaf.place[0] + cell[0], leaf.place[1] + cell[1], leaf.place[2] + cell[2]}, code);
    });
    return goOn;
  });
}

std::optional<Pattern> nextPart(const Pattern& pattern, const std::optional<Point>& previous) {
  const Point after = previous.value_or(Point()) - pattern.origin();
  return findPart(pattern, previous ? &after : nullptr);
}

void forEachRun(const Pattern& pattern, const Point& origin, const FunctionRef<void(const Run&)>& visit) {
  std::vector<PlacedNode> leaves;
  forEachLeaf(pattern, origin, [&](const PlacedNode& leaf) {
    leaves.push_back(leaf);
    return true;
  });
  std::ranges::sort(leaves, [](const PlacedNode& a, const PlacedNode& b) {
    return std::tie(a.place[2], a.place[1], a.place[0]) < std::tie(b.place[2], b.place[1], b.place[0]);
  });

  const int side = pattern.shape().leafSide();
  const int depth = pattern.shape().dimensions == 3 ? side : 1;
  RunJoiner joiner(pattern.store(), visit);
  forEachGroup(leaves, 2, [&](std::span<const PlacedNode> slab) {
    for (int z = 0; z < depth; ++z) {
      forEachGroup(slab, 1, [&](std::span<const PlacedNode> band) {
        for (int y = 0; y < side; ++y) {
          for (const PlacedNode& leaf : band) joiner.addRow(leaf, y, z);
        }
      });
    }
  });
  joiner.finish();
}

}  // namespace vivarium
