#include "tree/builder.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace vivarium {
namespace {

constexpr int kPlaceWords = sizeof(Offset) / sizeof(uint32_t);

class Replacer {
 public:
  Replacer(Store& store, int targetLevel) : store_(store), targetLevel_(targetLevel) {}

  NodeId replace(int level, NodeId id, std::span<PlacedNode> nodes) {
    if (nodes.empty()) return id;
    if (level == targetLevel_) return nodes.front().id;
    Children children = store_.children(level, id);
    shareOut(level, children, nodes, store_.shape().dimensions - 1, 0);
    return store_.node(level, children);
  }

 private:
  // Halves the list along each axis in turn, until each part belongs to one child.
  void shareOut(int level, Children& children, std::span<PlacedNode> nodes, int axis, int index) {
    if (nodes.empty()) return;
    if (axis < 0) {
      children[index] = replace(level - 1, children[index], nodes);
      return;
    }
    const int bit = level - 1 - targetLevel_;
    const auto upper = std::partition(nodes.begin(), nodes.end(), [&](const PlacedNode& node) {
      return (node.place[axis] >> bit & 1) == 0;
    });
    const auto lowerCount = static_cast<size_t>(upper - nodes.begin());
    shareOut(level, children, nodes.first(lowerCount), axis - 1, index);
    shareOut(level, children, nodes.subspan(lowerCount), axis - 1, index | 1 << axis);
  }

  Store& store_;
  int targetLevel_;
};

}  // namespace

Pattern withNodes(const Pattern& base, int level, std::span<PlacedNode> nodes) {
  return base.withRoot(Replacer(base.store(), level).replace(base.level(), base.root(), nodes));
}

PatternBuilder::PatternBuilder(std::shared_ptr<Store> store)
    : store_(std::move(store)),
      shape_(store_->shape()),
      leaves_(store_->budget(), kPlaceWords, kPlaceWords + shape_.leafWords()) {}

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
    uint32_t* leaf = leafAt({x >> level, start[1] >> level, start[2] >> level});
    setCodes(shape_, leaf, rowStart + static_cast<int>(x & mask), code, static_cast<int>(count));
    x += count;
  }
}

uint32_t* PatternBuilder::leafAt(const Offset& place) {
  const bool isLast = place[0] == lastPlace_[0] && place[1] == lastPlace_[1] && place[2] == lastPlace_[2];
  if (!isLast || lastLeaf_ == nullptr) {
    const auto key = std::bit_cast<std::array<uint32_t, kPlaceWords>>(place);
    lastLeaf_ = leaves_.at(leaves_.intern<kPlaceWords>(key.data(), leaves_.hash<kPlaceWords>(key.data())));
    lastPlace_ = place;
  }
  return lastLeaf_ + kPlaceWords;
}

Pattern PatternBuilder::finish(const Point& origin) {
  const size_t count = leaves_.size() - 1;
  if (count == 0) return Pattern(store_);
  const Buffer<PlacedNode> buffer(store_->budget(), count);
  const std::span nodes(buffer.data(), count);
  Offset low = {kMaxOffset, kMaxOffset, kMaxOffset};
  for (uint32_t i = 0; i < count; ++i) {
    std::memcpy(nodes[i].place.data(), leaves_.at(i + 1), sizeof(Offset));
    nodes[i].id = store_->leaf(leaves_.at(i + 1) + kPlaceWords);
    for (int axis = 0; axis < 3; ++axis) low[axis] = std::min(low[axis], nodes[i].place[axis]);
  }
  uint64_t usedBits = 0;
  for (PlacedNode& node : nodes) {
    for (int axis = 0; axis < 3; ++axis) usedBits |= node.place[axis] -= low[axis];
  }
  const int level = shape_.leafLevel();
  const Point corner = origin + toPoint({low[0] << level, low[1] << level, low[2] << level});
  return withNodes({store_, level + static_cast<int>(std::bit_width(usedBits)), 0, corner}, level, nodes);
}

}  // namespace vivarium
