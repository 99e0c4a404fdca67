#include "tree/measure.hpp"

#include <algorithm>
#include <vector>

#include "tree/counters.hpp"

namespace vivarium {
namespace {

// Finds the distance from the root's origin to the pattern's lower or upper edge along an axis. The search
// goes down a level at a time, and keeps only the distinct nodes that touch that edge.
BigInt edgeOf(const Pattern& pattern, int axis, bool upper) {
  const Store& store = pattern.store();
  const Shape shape = store.shape();
  std::vector<NodeId> front = {pattern.root()};
  BigInt distance;
  for (int level = pattern.level(); level > shape.leafLevel(); --level) {
    std::array<std::vector<NodeId>, 2> halves;
    for (const NodeId id : front) {
      for (int i = 0; i < shape.childCount(); ++i) {
        if (const NodeId child = store.child(level, id, i)) halves[i >> axis & 1].push_back(child);
      }
    }
    const bool takeUpper = upper ? !halves[1].empty() : halves[0].empty();
    if (takeUpper) distance += BigInt::powerOfTwo(level - 1);
    front = std::move(halves[takeUpper ? 1 : 0]);
    std::sort(front.begin(), front.end());
    front.erase(std::unique(front.begin(), front.end()), front.end());
  }

  LeafWords together{};
  for (const NodeId id : front) {
    for (int i = 0; i < shape.leafWords(); ++i) together[i] |= store.leafWords(id)[i];
  }
  int64_t edge = upper ? 0 : shape.leafSide();
  forEachLeafCell(shape, together.data(), [&](int index, Code /*code*/) {
    const int64_t place = shape.cellAt(index)[axis];
    edge = upper ? std::max(edge, place) : std::min(edge, place);
  });
  return distance + edge;
}

}  // namespace

std::optional<Box> boundsOf(const Pattern& pattern) {
  if (pattern.isEmpty()) return std::nullopt;
  Box box{pattern.origin(), pattern.origin()};
  for (int axis = 0; axis < pattern.shape().dimensions; ++axis) {
    box.min[axis] += edgeOf(pattern, axis, false);
    box.max[axis] += edgeOf(pattern, axis, true);
  }
  return box;
}

BigInt countCells(const Pattern& pattern, Code mask) { return CellCounter(mask).count(pattern); }

double countNodes(const Pattern& pattern, int level) {
  const Store& store = pattern.store();
  NodeMap<double> counts;
  const auto count = [&](const auto& self, int nodeLevel, NodeId id) -> double {
    if (id == 0 || nodeLevel <= level) return id == 0 ? 0 : 1;
    const auto sum = [&] {
      double total = 0;
      for (int i = 0; i < store.shape().childCount(); ++i) {
        total += self(self, nodeLevel - 1, store.child(nodeLevel, id, i));
      }
      return total;
    };
    return nodeLevel == level + 1 ? sum() : counts.remember(nodeLevel, id, sum);
  };
  return count(count, pattern.level(), pattern.root());
}

}  // namespace vivarium
