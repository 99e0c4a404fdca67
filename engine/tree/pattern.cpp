#include "tree/pattern.hpp"

#include "base/error.hpp"

namespace vivarium {

int childToward(const Point& offset, int level) {
  int index = 0;
  for (int axis = 0; axis < 3; ++axis) index |= offset[axis].bit(level - 1) ? 1 << axis : 0;
  return index;
}

Point childCorner(int index, int level) {
  Point corner;
  for (int axis = 0; axis < 3; ++axis) {
    if ((index >> axis & 1) != 0) corner[axis] = BigInt::powerOfTwo(level - 1);
  }
  return corner;
}

Box Pattern::extent() const {
  return {origin_, origin_ + diagonal(BigInt::powerOfTwo(level_) - 1, shape().dimensions)};
}

Code Pattern::at(const Point& cell) const {
  const Point offset = cell - origin_;
  Offset inLeaf{};
  for (int axis = 0; axis < 3; ++axis) {
    const int bits = axis < shape().dimensions ? level_ : 0;
    if (offset[axis].isNegative() || offset[axis].bitLength() > bits) return 0;
    inLeaf[axis] = offset[axis].toInt64() & (shape().leafSide() - 1);
  }
  NodeId id = root_;
  for (int level = level_; level > shape().leafLevel(); --level) {
    id = store().child(level, id, childToward(offset, level));
  }
  return codeAt(shape(), store().leafWords(id), shape().indexOf(inLeaf));
}

Pattern Pattern::expanded() const {
  if (level_ >= kMaxLevel) {
    throw Error(Error::Code::TooLarge, Message("board.tooWide"));
  }
  // A leaf has no children to put in the middle, so it goes in a corner.
  if (level_ == shape().leafLevel())
    return {sharedStore(), level_ + 1, store().node(level_ + 1, {root_}), origin_};
  const int last = shape().childCount() - 1;
  Children children = store().children(level_, root_);
  for (int i = 0; i <= last; ++i) {
    Children around{};
    around[last - i] = children[i];
    children[i] = store().node(level_, around);
  }
  const Point margin = diagonal(BigInt::powerOfTwo(level_ - 1), shape().dimensions);
  return {sharedStore(), level_ + 1, store().node(level_ + 1, children), origin_ - margin};
}

Pattern Pattern::covering(const Box& box) const {
  Pattern pattern = *this;
  if (isEmpty()) {
    // An empty root can move straight to the box, instead of growing until it reaches it.
    pattern.level_ = shape().leafLevel();
    for (int axis = 0; axis < 3; ++axis)
      pattern.origin_[axis] = box.min[axis] >> pattern.level_ << pattern.level_;
  }
  while (!pattern.extent().contains(box)) pattern = pattern.expanded();
  return pattern;
}

Pattern Pattern::shrunk() const {
  const int last = shape().childCount() - 1;
  Pattern pattern = *this;
  for (int level = level_; level > shape().leafLevel() + 2; --level) {
    // The non-empty grandchildren must fit in a window two wide along each axis.
    Offset low = {2, 2, 2};
    Offset high = {0, 0, 0};
    std::array<NodeId, 64> grandchildren{};
    for (int i = 0; i <= last; ++i) {
      const NodeId child = store().child(level, pattern.root_, i);
      for (int j = 0; j <= last; ++j) {
        const NodeId grandchild = store().child(level - 1, child, j);
        if (grandchild == 0) continue;
        int index = 0;
        for (int axis = 0; axis < 3; ++axis) {
          const int64_t place = (i >> axis & 1) * 2 + (j >> axis & 1);
          low[axis] = std::min(low[axis], place);
          high[axis] = std::max(high[axis], place);
          index |= static_cast<int>(place) << 2 * axis;
        }
        grandchildren[index] = grandchild;
      }
    }
    for (int axis = 0; axis < 3; ++axis) {
      if (high[axis] - low[axis] > 1) return pattern;
    }
    Children children{};
    for (int i = 0; i <= last; ++i) {
      children[i] = grandchildren[low[0] + (i & 1) + 4 * (low[1] + (i >> 1 & 1)) + 16 * (low[2] + (i >> 2))];
    }
    pattern.root_ = store().node(level - 1, children);
    pattern.level_ = level - 1;
    for (int axis = 0; axis < shape().dimensions; ++axis)
      pattern.origin_[axis] += BigInt(low[axis]) << (level - 2);
  }
  return pattern;
}

}  // namespace vivarium
