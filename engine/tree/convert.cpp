// Copies a tree into another store, which may have other planes or another number of dimensions.
#include <vector>

#include "base/memo.hpp"
#include "tree/edit.hpp"

namespace vivarium {
namespace {

constexpr int kCommonLevel = 4;  // the lowest level that both 2D and 3D trees have

class Converter {
 public:
  Converter(const Store& from, Store& to, std::span<const Code> codes, BigInt plane)
      : from_(from), to_(to), codes_(codes), plane_(std::move(plane)), known_(to.budget()) {
    for (size_t code = 0; code < codes.size(); ++code) isCopy_ = isCopy_ && codes[code] == code;
  }

  NodeId convert(int level, NodeId id) {
    if (id == 0) return 0;
    return known_.remember({static_cast<uint32_t>(level), id}, [&] {
      if (isCopy_ && level == to_.shape().leafLevel()) return to_.leaf(from_.leafWords(id));
      if (level == (keepsDimensions() ? to_.shape().leafLevel() : kCommonLevel))
        return convertCells(level, id);
      Children children{};
      for (int i = 0; i < (keepsDimensions() ? to_.shape().childCount() : 4); ++i) {
        children[i] = convert(level - 1, from_.child(level, id, i + childrenOnPlane(level)));
      }
      return to_.node(level, children);
    });
  }

 private:
  bool keepsDimensions() const { return from_.shape().dimensions == to_.shape().dimensions; }
  int childrenOnPlane(int level) const { return plane_.bit(level - 1) ? 4 : 0; }

  // Converts one cell at a time. A 2D leaf covers 2×2 3D leaves, so leaves may be split or joined.
  NodeId convertCells(int level, NodeId id) const {
    const Shape from = from_.shape();
    const Shape to = to_.shape();
    const bool splits = level > to.leafLevel();
    const bool joins = level > from.leafLevel();
    std::vector<LeafWords> leaves(splits ? 4 : 1);
    for (int part = 0; part < (joins ? 4 : 1); ++part) {
      const NodeId leaf = joins ? from_.child(level, id, part + childrenOnPlane(level)) : id;
      forEachLeafCell(from, from_.leafWords(leaf), [&](int index, Code code) {
        Offset cell = from.cellAt(index);
        if (joins && cell[2] != (plane_.toInt64() & (from.leafSide() - 1))) return;
        if (joins) cell = {cell[0] + part % 2 * from.leafSide(), cell[1] + part / 2 * from.leafSide(), 0};
        const int side = to.leafSide();
        uint32_t* target = leaves[cell[0] / side + cell[1] / side * 2].data();
        setCodes(to, target, to.indexOf({cell[0] % side, cell[1] % side, cell[2]}), codes_[code]);
      });
    }
    Children children{};
    for (size_t i = 0; i < leaves.size(); ++i) children[i] = to_.leaf(leaves[i].data());
    return splits ? to_.node(level, children) : children[0];
  }

  const Store& from_;
  Store& to_;
  std::span<const Code> codes_;
  BigInt plane_;  // when leaving 3D, the plane to keep, counted from the root's origin; else 0
  bool isCopy_ = from_.shape() == to_.shape();
  Memo<2> known_;
};

}  // namespace

Pattern converted(const Pattern& pattern, const std::shared_ptr<Store>& store, std::span<const Code> codes) {
  const Pattern source = pattern.level() < kCommonLevel ? pattern.expanded() : pattern;
  Point origin = source.origin();
  BigInt plane;
  if (store->shape().dimensions < source.shape().dimensions) {
    plane = -std::exchange(origin[2], 0);
    if (plane.isNegative() || plane.bitLength() > source.level()) return Pattern(store);
  }
  Converter converter(source.store(), *store, codes, plane);
  return {store, source.level(), converter.convert(source.level(), source.root()), origin};
}

}  // namespace vivarium
