#include "tree/builder.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "tree/edit.hpp"

namespace vivarium {
namespace {

class Replacer {
 public:
  // Each node is put in 2^repeatBits places along x.
  Replacer(Store& store, int targetLevel, int repeatBits = 0)
      : store_(store), targetLevel_(targetLevel), repeatBits_(repeatBits) {}

  NodeId replace(int level, NodeId id, std::span<PlacedNode> nodes) {
    if (nodes.empty()) return id;
    if (level == targetLevel_) return nodes.front().id;
    Children children = store_.children(level, id);
    shareOut(level, children, nodes, store_.shape().dimensions - 1, 0);
    return store_.node(level, children);
  }

 private:
  // Partitions the nodes along each axis in turn, until each part belongs to one child.
  void shareOut(int level, Children& children, std::span<PlacedNode> nodes, int axis, int index) {
    if (nodes.empty()) return;
    if (axis < 0) {
      children[index] = replace(level - 1, children[index], nodes);
      return;
    }
    const int bit = level - 1 - targetLevel_;
    if (axis == 0 && bit < repeatBits_) {
      children[index | 1] = children[index] = replace(level - 1, children[index], nodes);
      return;
    }
    const auto upper = std::partition(nodes.begin(), nodes.end(), [&](const PlacedNode& node) {
      return (node.place[axis] >> bit & 1) == 0;
    });
    const auto lowerCount = static_cast<size_t>(upper - nodes.begin());
    shareOut(level, children, nodes.first(lowerCount), axis - 1, index);
    shareOut(level, children, nodes.subspan(lowerCount), axis - 1, index | 1 << axis);
  }

  Store& store_;
  int targetLevel_;
  int repeatBits_;
};

}  // namespace

Pattern withNodes(const Pattern& base, int level, std::span<PlacedNode> nodes) {
  return base.withRoot(Replacer(base.store(), level).replace(base.level(), base.root(), nodes));
}

PatternBuilder::PatternBuilder(std::shared_ptr<Store> store)
    : store_(std::move(store)), shape_(store_->shape()) {}

void PatternBuilder::add(const Offset& start, Code code, int64_t length) {
  const int level = shape_.leafLevel();
  const int64_t mask = shape_.leafSide() - 1;
  const uint64_t leafBytes = sizeof(uint32_t) * (kPlaceWords + shape_.leafWords());
  if (length > mask && static_cast<uint64_t>(length >> level) > store_->budget().limit() / leafBytes) {
    throw std::bad_alloc();
  }
  const int rowStart = shape_.indexOf({0, start[1] & mask, start[2] & mask});
  for (int64_t x = start[0], end = x + length; x < end;) {
    const int64_t count = std::min(end, (x | mask) + 1) - x;
    int scale = 0;
    for (int64_t span = (mask + 1) << kScaleBits;
         scale + 1 < kScales && span <= end - x && (x & (span - 1)) == 0; span <<= kScaleBits)
      ++scale;
    const Offset place = {x >> level, start[1] >> level, start[2] >> level};
    uint32_t* leaf = scale == 0 ? leafAt(place) : stripAt(scale, place);
    setCodes(shape_, leaf, rowStart + static_cast<int>(x & mask), code, static_cast<int>(count));
    x += count << scale * kScaleBits;
  }
}

uint32_t* PatternBuilder::leafAt(const Offset& place) {
  const bool isLast = place[0] == lastPlace_[0] && place[1] == lastPlace_[1] && place[2] == lastPlace_[2];
  if (!isLast || lastLeaf_ == nullptr) {
    lastLeaf_ = stripAt(0, place);
    lastPlace_ = place;
  }
  return lastLeaf_;
}

uint32_t* PatternBuilder::stripAt(int scale, const Offset& place) {
  while (std::ssize(strips_) <= scale)
    strips_.emplace_back(store_->budget(), kPlaceWords, kPlaceWords + shape_.leafWords());
  RecordSet& strips = strips_[scale];
  const auto key = std::bit_cast<PlaceKey>(place);
  return strips.at(strips.intern<kPlaceWords>(key.data(), strips.hash<kPlaceWords>(key.data()))) +
         kPlaceWords;
}

Pattern PatternBuilder::finish(const Point& origin) {
  Pattern whole(store_);
  for (int scale = 0; scale < std::ssize(strips_); ++scale) {
    const RecordSet& strips = strips_[scale];
    const size_t count = strips.size() - 1;
    if (count == 0) continue;
    const Buffer<PlacedNode> buffer(store_->budget(), count);
    const std::span nodes(buffer.data(), count);
    Offset low = {kMaxOffset, kMaxOffset, kMaxOffset};
    for (uint32_t i = 0; i < count; ++i) {
      std::memcpy(nodes[i].place.data(), strips.at(i + 1), sizeof(Offset));
      nodes[i].id = store_->leaf(strips.at(i + 1) + kPlaceWords);
      for (int axis = 0; axis < 3; ++axis) low[axis] = std::min(low[axis], nodes[i].place[axis]);
    }
    uint64_t usedBits = (uint64_t{1} << scale * kScaleBits) - 1;
    for (PlacedNode& node : nodes) {
      for (int axis = 0; axis < 3; ++axis) usedBits |= node.place[axis] -= low[axis];
    }
    const int leafLevel = shape_.leafLevel();
    const int level = leafLevel + static_cast<int>(std::bit_width(usedBits));
    const Pattern part(store_, level,
                       Replacer(*store_, leafLevel, scale * kScaleBits).replace(level, 0, nodes),
                       origin + toPoint({low[0] << leafLevel, low[1] << leafLevel, low[2] << leafLevel}));
    whole = whole.isEmpty() ? part : overlaid(whole, part);
  }
  return whole;
}

}  // namespace vivarium
