// Rebuilds a tree under a root at another position. Unless the two are aligned, every node changes.
#include <algorithm>

#include "base/memo.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

// A cube of side 2^n, at any offset, lies across 2×2(×2) nodes of level n. Halving it gives cubes that
// lie the same way across nodes of level n - 1, so each level reads one bit of the offset.
class Reframer {
 public:
  Reframer(Store& store, const Point& offset)
      : store_(store), shape_(store.shape()), offset_(offset), known_(store.budget()) {}

  // The cube lies across `nodes`. This gives the nodes one level down that its part `corner` lies across.
  Children below(int level, const Children& nodes, int corner) const {
    Children found{};
    for (int i = 0; i < shape_.childCount(); ++i) {
      int parent = 0;
      int child = 0;
      for (int axis = 0; axis < shape_.dimensions; ++axis) {
        const int place = (offset_[axis].bit(level - 1) ? 1 : 0) + (corner >> axis & 1) + (i >> axis & 1);
        parent |= place / 2 << axis;
        child |= place % 2 << axis;
      }
      found[i] = store_.child(level, nodes[parent], child);
    }
    return found;
  }

  NodeId cube(int level, const Children& nodes) {
    if (nodes == Children{} || level <= alignedLevel_) return nodes[0];
    Memo<10>::Key key{};
    std::copy(nodes.begin(), nodes.end(), key.begin());
    key[8] = level;
    return known_.remember(key, [&] {
      if (level == shape_.leafLevel()) return leaf(nodes);
      Children children{};
      for (int i = 0; i < shape_.childCount(); ++i) children[i] = cube(level - 1, below(level, nodes, i));
      return store_.node(level, children);
    });
  }

 private:
  int findAlignedLevel() const {
    int level = 0;
    while (level < kMaxLevel && !offset_[0].bit(level) && !offset_[1].bit(level) && !offset_[2].bit(level))
      ++level;
    return level;
  }

  NodeId leaf(const Children& leaves) const {
    const int side = shape_.leafSide();
    const uint32_t rowMask = (1U << side) - 1;
    Offset shift = toOffset(offset_);
    for (int64_t& along : shift) along &= side - 1;
    LeafWords words{};
    for (int first = 0; first < shape_.leafCells(); first += side) {
      const int64_t y = shape_.cellAt(first)[1] + shift[1];
      const int64_t z = shape_.cellAt(first)[2] + shift[2];
      const int64_t left = y / side * 2 + z / side * 4;
      const int source = shape_.indexOf({0, y % side, z % side});
      for (int plane = 0; plane < shape_.leafWords(); plane += shape_.planeWords()) {
        const auto rowOf = [&](NodeId id) {
          return store_.leafWords(id)[plane + source / 32] >> source % 32 & rowMask;
        };
        const uint32_t row = (rowOf(leaves[left]) | rowOf(leaves[left + 1]) << side) >> shift[0] & rowMask;
        words[plane + first / 32] |= row << first % 32;
      }
    }
    return store_.leaf(words.data());
  }

  Store& store_;
  Shape shape_;
  Point offset_;
  int alignedLevel_ = findAlignedLevel();
  Memo<10> known_;  // keyed by eight nodes and a level
};

}  // namespace

Pattern reframed(const Pattern& pattern, const Point& origin, int level) {
  const Pattern frame(pattern.sharedStore(), level, 0, origin);
  if (pattern.isEmpty()) return frame;  // NOLINT(performance-no-automatic-move): it has no move
  const Pattern whole = pattern.covering(frame.extent());
  Reframer reframer(pattern.store(), origin - whole.origin());
  Children nodes = {whole.root()};
  for (int above = whole.level(); above > level; --above) nodes = reframer.below(above, nodes, 0);
  return frame.withRoot(reframer.cube(level, nodes));
}

Pattern tightlyFramed(const Pattern& pattern) {
  const std::optional<Box> bounds = boundsOf(pattern);
  if (!bounds) return Pattern(pattern.sharedStore());
  const int level = std::max(pattern.shape().leafLevel(), (bounds->longestSide() - 1).bitLength());
  return reframed(pattern, bounds->min, level);
}

}  // namespace vivarium
