// Rotates, mirrors and shears a tree. Each distinct node is transformed only once.
#include "base/memo.hpp"
#include "tree/edit.hpp"
#include "tree/overlayer.hpp"

namespace vivarium {
namespace {

class Turner {
 public:
  Turner(Store& store, const Turn& turn)
      : store_(store), shape_(store.shape()), turn_(turn), known_(store.budget()) {}

  NodeId turned(int level, NodeId id) {
    if (id == 0) return 0;
    return known_.remember({static_cast<uint32_t>(level), id}, [&] {
      return level == shape_.leafLevel() ? turnedLeaf(id) : turnedNode(level, id);
    });
  }

 private:
  // Turns a place within a cube whose coordinates run from 0 to `last`.
  Offset within(const Offset& place, int last) const {
    Offset to{};
    for (int axis = 0; axis < shape_.dimensions; ++axis)
      to[axis] = turn_.sign[axis] < 0 ? last - place[turn_.source[axis]] : place[turn_.source[axis]];
    return to;
  }

  NodeId turnedNode(int level, NodeId id) {
    Children children{};
    for (int i = 0; i < shape_.childCount(); ++i) {
      const auto [x, y, z] = within({i & 1, i >> 1 & 1, i >> 2}, 1);
      children[x + 2 * y + 4 * z] = turned(level - 1, store_.child(level, id, i));
    }
    return store_.node(level, children);
  }

  NodeId turnedLeaf(NodeId id) const {
    LeafWords words{};
    forEachLeafCell(shape_, store_.leafWords(id), [&](int index, Code code) {
      setCodes(shape_, words.data(), shape_.indexOf(within(shape_.cellAt(index), shape_.leafSide() - 1)),
               code);
    });
    return store_.leaf(words.data());
  }

  Store& store_;
  Shape shape_;
  Turn turn_;
  Memo<2> known_;
};

// A sheared square leans across two squares: the one to its left, and the one where it stood.
class Shearer {
 public:
  using Pair = std::array<NodeId, 2>;

  explicit Shearer(Store& store) : store_(store), overlayer_(store, Overlap::Top), known_(store.budget()) {}

  Pair sheared(int level, NodeId id) {
    if (id == 0) return {};
    return known_.remember({static_cast<uint32_t>(level), id}, [&] {
      return level == store_.shape().leafLevel() ? shearedLeaf(id) : shearedNode(level, id);
    });
  }

 private:
  Pair shearedNode(int level, NodeId id) {
    std::array<Children, 2> squares{};
    for (int i = 0; i < 4; ++i) {
      const Pair parts = sheared(level - 1, store_.child(level, id, i));
      for (int part = 0; part < 2; ++part) {
        const int column = i % 2 - i / 2 + 1 + part;
        NodeId& quarter = squares[column / 2][column % 2 + i / 2 * 2];
        quarter = overlayer_.overlay(level - 1, quarter, parts[part]);
      }
    }
    return {store_.node(level, squares[0]), store_.node(level, squares[1])};
  }

  Pair shearedLeaf(NodeId id) const {
    const Shape shape = store_.shape();
    const int side = shape.leafSide();
    std::array<LeafWords, 2> squares{};
    forEachLeafCell(shape, store_.leafWords(id), [&](int index, Code code) {
      const auto [x, y, z] = shape.cellAt(index);
      const int64_t column = x - y + side;
      setCodes(shape, squares[column / side].data(), shape.indexOf({column % side, y, z}), code);
    });
    return {store_.leaf(squares[0].data()), store_.leaf(squares[1].data())};
  }

  Store& store_;
  Overlayer overlayer_;
  Memo<2, Pair> known_;
};

}  // namespace

Pattern transformed(const Pattern& pattern, const Motion& motion) {
  if (motion.turn == Turn()) return pattern.moved(motion.shift);
  const NodeId root = Turner(pattern.store(), motion.turn).turned(pattern.level(), pattern.root());
  return {pattern.sharedStore(), pattern.level(), root, motion(pattern.extent()).min};
}

Pattern sheared(const Pattern& pattern) {
  const int level = pattern.level();
  const auto [left, right] = Shearer(pattern.store()).sheared(level, pattern.root());
  Point origin = pattern.origin();
  origin[0] -= origin[1] + BigInt::powerOfTwo(level);
  return Pattern(pattern.sharedStore(), level + 1, pattern.store().node(level + 1, {left, right}), origin)
      .shrunk();
}

}  // namespace vivarium
