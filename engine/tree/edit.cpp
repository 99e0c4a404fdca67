#include "tree/edit.hpp"

#include <algorithm>
#include <vector>

#include "base/memo.hpp"
#include "tree/overlayer.hpp"

namespace vivarium {
namespace {

// Takes the cells inside a box from one tree, and those outside it from another.
class Splicer {
 public:
  // `box` counts from the origin that the two roots share, and lies within them.
  Splicer(Store& store, Box box)
      : store_(store), shape_(store.shape()), box_(std::move(box)), known_(store.budget()) {}

  NodeId splice(int level, NodeId in, NodeId out) {
    return splice(level, in, out, (1U << 2 * shape_.dimensions) - 1);
  }

 private:
  // Bit 2a of `faces` says that the box's lower face along axis a passes through this node, and bit
  // 2a + 1 the upper. All nodes of a level that the same faces cross are cut alike.
  NodeId splice(int level, NodeId in, NodeId out, uint32_t faces) {
    if (faces == 0 || in == out) return in;
    return known_.remember({static_cast<uint32_t>(level), in, out, faces}, [&] {
      return level == shape_.leafLevel() ? spliceLeaves(in, out, faces) : spliceNodes(level, in, out, faces);
    });
  }

  NodeId spliceNodes(int level, NodeId in, NodeId out, uint32_t faces) {
    Children children = store_.children(level, out);
    for (int i = 0; i < shape_.childCount(); ++i) {
      uint32_t childFaces = faces;
      bool isOutside = false;
      for (int face = 0; face < 2 * shape_.dimensions; ++face) {
        const bool isUpperFace = face % 2 == 1;
        const bool isUpperChild = (i >> face / 2 & 1) != 0;
        const bool faceIsInUpperChild = (isUpperFace ? box_.max : box_.min)[face / 2].bit(level - 1);
        if ((faces >> face & 1) == 0 || isUpperChild == faceIsInUpperChild) continue;
        childFaces &= ~(1U << face);
        isOutside = isOutside || isUpperChild == isUpperFace;
      }
      if (!isOutside) children[i] = splice(level - 1, store_.child(level, in, i), children[i], childFaces);
    }
    return store_.node(level, children);
  }

  NodeId spliceLeaves(NodeId in, NodeId out, uint32_t faces) const {
    const int last = shape_.leafSide() - 1;
    Offset low{};
    Offset high{};
    for (int axis = 0; axis < shape_.dimensions; ++axis) {
      low[axis] = (faces >> 2 * axis & 1) != 0 ? box_.min[axis].toInt64() & last : 0;
      high[axis] = (faces >> 2 * axis & 2) != 0 ? box_.max[axis].toInt64() & last : last;
    }
    LeafWords words{};
    for (int64_t z = low[2]; z <= high[2]; ++z) {
      for (int64_t y = low[1]; y <= high[1]; ++y) {
        setCodes(shape_, words.data(), shape_.indexOf({low[0], y, z}), 0xFFFF,
                 static_cast<int>(high[0] - low[0] + 1));
      }
    }
    for (int i = 0; i < shape_.leafWords(); ++i) {
      words[i] = (store_.leafWords(in)[i] & words[i]) | (store_.leafWords(out)[i] & ~words[i]);
    }
    return store_.leaf(words.data());
  }

  Store& store_;
  Shape shape_;
  Box box_;
  Memo<4> known_;
};

Pattern spliced(const Pattern& frame, const Box& box, NodeId in, NodeId out) {
  const Box cut = box.intersection(frame.extent());
  if (cut.isEmpty()) return frame.withRoot(out);
  Splicer splicer(frame.store(), {cut.min - frame.origin(), cut.max - frame.origin()});
  return frame.withRoot(splicer.splice(frame.level(), in, out));
}

// Rebuilds the paths from the root to the edited cells. Their offsets count from the point `corner`, which
// itself counts from the root's origin.
class Editor {
 public:
  Editor(Store& store, const Point& corner) : store_(store), shape_(store.shape()) {
    for (int axis = 0; axis < 3; ++axis) {
      // Offsets are small, so adding an offset changes the corner's high bits by at most 1.
      low_[axis] = corner[axis].toInt64() & ((int64_t{1} << kLowBits) - 1);
      for (int carry = -1; carry <= 1; ++carry) high_[axis][carry + 1] = (corner[axis] >> kLowBits) + carry;
    }
  }

  NodeId apply(int level, NodeId id, std::span<const CellEdit> edits) {
    if (edits.empty()) return id;
    if (level == shape_.leafLevel()) return applyToLeaf(id, edits);
    std::array<std::vector<CellEdit>, 8> shares;
    for (const CellEdit& edit : edits) shares[childHolding(edit.at, level)].push_back(edit);
    Children children = store_.children(level, id);
    for (int i = 0; i < shape_.childCount(); ++i) children[i] = apply(level - 1, children[i], shares[i]);
    return store_.node(level, children);
  }

 private:
  static constexpr int kLowBits = 40;

  int childHolding(const Offset& at, int level) const {
    int index = 0;
    for (int axis = 0; axis < shape_.dimensions; ++axis) {
      const int64_t low = low_[axis] + at[axis];
      const bool isUpper = level <= kLowBits ? (low >> (level - 1) & 1) != 0
                                             : high_[axis][(low >> kLowBits) + 1].bit(level - 1 - kLowBits);
      index |= isUpper ? 1 << axis : 0;
    }
    return index;
  }

  NodeId applyToLeaf(NodeId id, std::span<const CellEdit> edits) const {
    LeafWords words;
    std::copy_n(store_.leafWords(id), shape_.leafWords(), words.begin());
    for (const CellEdit& edit : edits) {
      Offset cell{};
      for (int axis = 0; axis < 3; ++axis)
        cell[axis] = (low_[axis] + edit.at[axis]) & (shape_.leafSide() - 1);
      setCodes(shape_, words.data(), shape_.indexOf(cell), edit.code);
    }
    return store_.leaf(words.data());
  }

  Store& store_;
  Shape shape_;
  Offset low_{};
  std::array<std::array<BigInt, 3>, 3> high_;
};

}  // namespace

Pattern inside(const Pattern& pattern, const Box& box) { return spliced(pattern, box, pattern.root(), 0); }

Pattern outside(const Pattern& pattern, const Box& box) { return spliced(pattern, box, 0, pattern.root()); }

Pattern filled(const Pattern& pattern, const Box& box, Code code) {
  const Pattern whole = pattern.covering(box);
  const Shape shape = whole.shape();
  LeafWords words{};
  for (int i = 0; i < shape.leafWords(); ++i) words[i] = (code >> i / shape.planeWords() & 1) != 0 ? ~0U : 0;
  NodeId full = whole.store().leaf(words.data());
  for (int level = shape.leafLevel() + 1; level <= whole.level(); ++level) {
    Children children{};
    std::fill_n(children.begin(), shape.childCount(), full);
    full = whole.store().node(level, children);
  }
  return spliced(whole, box, full, whole.root());
}

Pattern overlaid(const Pattern& bottom, const Pattern& top, Overlap overlap) {
  if (bottom.isEmpty() || top.isEmpty()) return top.isEmpty() ? bottom : top;
  const Pattern whole = bottom.covering(top.shrunk().extent());
  const Pattern aligned = reframed(top, whole.origin(), whole.level());
  return whole.withRoot(
      Overlayer(whole.store(), overlap).overlay(whole.level(), whole.root(), aligned.root()));
}

Box boxAround(const Point& origin, std::span<const CellEdit> edits) {
  Offset low = edits.front().at;
  Offset high = low;
  for (const CellEdit& edit : edits) include(low, high, edit.at);
  return {origin + toPoint(low), origin + toPoint(high)};
}

Pattern edited(const Pattern& pattern, const Point& origin, std::span<const CellEdit> edits) {
  if (edits.empty()) return pattern;
  const Pattern whole = pattern.covering(boxAround(origin, edits));
  return whole.withRoot(
      Editor(whole.store(), origin - whole.origin()).apply(whole.level(), whole.root(), edits));
}

}  // namespace vivarium
