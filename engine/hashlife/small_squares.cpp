#include "hashlife/small_squares.hpp"

#include "base/shared_words.hpp"
#include "base/threads.hpp"

namespace vivarium {
namespace {

constexpr int kLeafLevel = Shape{}.leafLevel();
constexpr int kLeafSide = Shape{}.leafSide();
constexpr int kRecordWords = 4 + Store::kMemoWords;
// The squares may take the memory limit divided by this.
constexpr uint64_t kShareOfLimit = 8;

NodeId entryOf(const Buffer<NodeId>& map, NodeId id) {
  return id >= map.size() ? 0 : loadWord(&map[id], threads::areSharing());
}

}  // namespace

SmallSquares::SmallSquares(Store& store) : store_(store) {
  for (int level = kLowestLevel; level <= kLeafLevel; ++level)
    levels_.emplace_back(store.budget(), 4, kRecordWords);
}

void SmallSquares::leavesToSquares(std::span<NodeId> ids, Intern intern) {
  for (NodeId& id : ids) {
    if (entryOf(squareOfLeaf_, id) == 0 && id != 0)
      link(id, squareOf(store_.leafWords(id), kLeafLevel, 0, intern));
    id = entryOf(squareOfLeaf_, id);
  }
}

void SmallSquares::squaresToLeaves(std::span<NodeId> ids, Intern intern) {
  constexpr size_t kAtOnce = 64;
  std::array<NodeId, kAtOnce> unknown;
  std::array<NodeId, kAtOnce> leaves;
  std::array<uint32_t, kAtOnce * Shape{2, kMaxPlanes}.leafWords()> cells;
  const size_t words = store_.shape().leafWords();
  for (size_t next = 0; next < ids.size();) {
    size_t count = 0;
    for (; next < ids.size() && count < kAtOnce; ++next) {
      unknown[count] = ids[next];
      count += entryOf(leafOfSquare_, ids[next]) == 0 && ids[next] != 0 ? 1 : 0;
    }
    for (size_t i = 0; i < count; ++i) writeLeaf(unknown[i], &cells[i * words]);
    intern(kLeaves, cells.data(), count, leaves.data());
    for (size_t i = 0; i < count; ++i) link(leaves[i], unknown[i]);
  }
  for (NodeId& id : ids) id = entryOf(leafOfSquare_, id);
}

// Interns the square whose first cell is at `index` in the leaf. At level 1, it gives the four cells' codes.
NodeId SmallSquares::squareOf(const uint32_t* leaf, int level, int index, Intern intern) {
  std::array<uint32_t, 4> children{};
  for (int i = 0; i < 4; ++i) {
    const int corner = index + ((i % 2 + i / 2 * kLeafSide) << (level - 1));
    children[i] =
        level == 1 ? codeAt(store_.shape(), leaf, corner) : squareOf(leaf, level - 1, corner, intern);
  }
  if (level == 1) return children[0] | children[1] << 8 | children[2] << 16 | children[3] << 24;
  NodeId square = 0;
  intern(level, children.data(), 1, &square);
  return square;
}

void SmallSquares::writeLeaf(NodeId square, uint32_t* leaf) {
  using Words = uint32_t __attribute__((vector_size(16)));
  const Shape shape = store_.shape();
  std::array<Words, 16> fours;  // row by row
  const uint32_t* eights = records(kLeafLevel).at<kRecordWords>(square);
  for (int i = 0; i < 16; ++i) {
    const NodeId four =
        records(kLeafLevel - 1).at<kRecordWords>(eights[i / 8 * 2 + i / 2 % 2])[i / 4 % 2 * 2 + i % 2];
    std::memcpy(&fours[i], records(kLowestLevel).at<kRecordWords>(four), sizeof(Words));
  }
  for (int plane = 0; plane < shape.planes; ++plane) {
    for (int band = 0; band < 4; ++band, leaf += 2) {
      // A word of a leaf holds two rows, and each lane of `fours` holds 2×2 cells.
      Words rows{};
      unrolled<4>([&](auto x) INLINED {
        const Words bits = fours[4 * band + x] >> plane & 0x01010101;
        rows |= ((bits | bits >> 7) & 0x00030003) << 4 * x;
      });
      leaf[0] = rows[0] | rows[1] << 2;
      leaf[1] = rows[2] | rows[3] << 2;
    }
  }
}

void SmallSquares::link(NodeId leaf, NodeId square) {
  const auto note = [&](Buffer<NodeId>& map, NodeId from, NodeId to) {
    if (from >= map.size()) map = map.resized(store_.budget(), 2 * size_t{from});
    storeWord(&map[from], to, threads::areSharing());
  };
  note(squareOfLeaf_, leaf, square);
  note(leafOfSquare_, square, leaf);
}

void SmallSquares::reserve() {
  const auto grow = [&](Buffer<NodeId>& map, size_t size) {
    if (size > map.size()) map = map.resized(store_.budget(), size + size / 2);
  };
  grow(squareOfLeaf_, store_.records(kLeafLevel).capacity());
  grow(leafOfSquare_, records(kLeafLevel).capacity());
}

void SmallSquares::forgetStaleLeaves() {
  if (std::exchange(epoch_, store_.epoch()) != store_.epoch()) forgetLeaves();
}

void SmallSquares::forgetLeaves() {
  squareOfLeaf_ = {};
  leafOfSquare_ = {};
}

void SmallSquares::clearIfLarge() {
  uint64_t bytes = sizeof(NodeId) * (uint64_t{squareOfLeaf_.size()} + leafOfSquare_.size());
  for (const RecordSet& level : levels_) bytes += level.bytes();
  if (bytes <= store_.budget().limit() / kShareOfLimit) return;
  forgetLeaves();
  for (RecordSet& level : levels_) level.truncate(1);
}

}  // namespace vivarium
