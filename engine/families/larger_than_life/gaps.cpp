#include "families/larger_than_life/gaps.hpp"

#include <algorithm>

#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium::ltl {
namespace {

constexpr int64_t kLongestStep = 3;
// Each block needs at least one tile, which takes this much memory.
constexpr double kLeastBlockBytes = 1 << 13;
constexpr double kMostBlocks = 1 << 19;

template <class Visit>
void forEachBlock(const Store& store, int level, NodeId id, const Point& corner, const Visit& visit) {
  if (level == Gaps::kBlockLevel) return visit(corner, id);
  for (int i = 0; i < 4; ++i) {
    if (const NodeId child = store.child(level, id, i))
      forEachBlock(store, level - 1, child, corner + childCorner(i, level), visit);
  }
}

}  // namespace

Pattern Gaps::close(const Pattern& pattern) {
  const double count = countNodes(pattern, kBlockLevel);
  if (count > kMostBlocks ||
      count * kLeastBlockBytes > static_cast<double>(pattern.store().budget().available()))
    throw std::bad_alloc();
  std::vector<Point> corners;
  std::vector<PlacedNode> blocks;
  forEachBlock(pattern.store(), pattern.level(), pattern.root(), pattern.origin(),
               [&](const Point& corner, NodeId id) {
                 corners.push_back(corner);
                 blocks.push_back({{}, id});
               });

  int64_t last = 1;
  for (int axis = 0; axis < 2; ++axis) {
    std::vector<Line>& lines = lines_[axis];
    const auto lineOf = [&](const Point& corner) {
      return std::partition_point(lines.begin(), lines.end(),
                                  [&](const Line& line) { return line.start < corner[axis]; });
    };
    lines.clear();
    for (const Point& corner : corners) {
      const auto line = lineOf(corner);
      if (line == lines.end() || line->start != corner[axis]) lines.insert(line, {corner[axis], 1});
    }
    for (size_t i = 1; i < lines.size(); ++i) {
      const BigInt step = (lines[i].start - lines[i - 1].start) >> kBlockLevel;
      lines[i].closedPlace = lines[i - 1].closedPlace + step.clamped(1, kLongestStep);
      last = std::max(last, lines[i].closedPlace);
    }
    for (size_t i = 0; i < blocks.size(); ++i) blocks[i].place[axis] = lineOf(corners[i])->closedPlace;
  }
  // The result has a margin of one empty block, and keeps the old origin so that no triangle turns over.
  origin_ = pattern.origin();
  level_ = kBlockLevel + BigInt(last + 2).bitLength();
  return withNodes({pattern.sharedStore(), level_, 0, origin_}, kBlockLevel, blocks);
}

Pattern Gaps::open(const Pattern& pattern) const {
  Pattern whole(pattern.sharedStore());
  forEachNode(reframed(pattern, origin_, level_), kBlockLevel, [&](const PlacedNode& block) {
    Point corner;
    for (int axis = 0; axis < 2; ++axis) {
      const int64_t place = block.place[axis];
      const Line& near =
          *std::partition_point(lines_[axis].begin(), lines_[axis].end(),
                                [&](const Line& line) { return line.closedPlace + 1 < place; });
      corner[axis] = near.start + (BigInt(place - near.closedPlace) << kBlockLevel);
    }
    const Pattern part(pattern.sharedStore(), kBlockLevel, block.id, corner);
    whole = whole.isEmpty() ? part : overlaid(whole, part);
    return true;
  });
  return whole;
}

}  // namespace vivarium::ltl
