#include "tiles/tile_trees.hpp"

#include <algorithm>
#include <bit>

#include "tiles/flag_scan.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

Pattern withWholeBlocks(Pattern pattern) {
  while (pattern.level() < pattern.shape().leafLevel() + 2) pattern = pattern.expanded();
  return pattern;
}

}  // namespace

uint64_t treeBytesPerBlock(Shape shape) {
  constexpr int kIndexWords = 4;
  const int leafWords = shape.childCount() * (shape.leafWords() + kIndexWords);
  return sizeof(uint32_t) * (leafWords + 2 * (shape.childCount() + Store::kMemoWords + kIndexWords));
}

template <int D>
TileTrees<D>::TileTrees(const Pattern& pattern, Set& tiles)
    : tiles_(tiles), trees_{withWholeBlocks(pattern), pattern}, origin_(trees_[0].origin()) {
  trees_[1] = trees_[0].withRoot(0).moved(diagonal(1, D));
}

template <int D>
void TileTrees<D>::loadSome(Deadline deadline) {
  // A walk cannot be resumed, so it skips the blocks that are loaded. It then loads enough to repay that.
  const uint64_t least = loadedBlocks_ + std::max(kLeastBlocksToLoad, loadedBlocks_ / 8);
  uint64_t seen = 0;
  isLoaded_ = forEachNode(trees_[0], Block<D>::kLevel, [&](const PlacedNode& node) {
    if (seen++ < loadedBlocks_) return true;
    loadBlock(node);
    return ++loadedBlocks_ < least || loadedBlocks_ % kLeastBlocksToLoad != 0 || !deadline.hasPassed();
  });
  requireMemoryToWriteBack();
}

template <int D>
void TileTrees<D>::loadBlock(const PlacedNode& node) {
  const TileId tile = tiles_.tileAt(node.place);
  BlockLeaves<D> leaves;
  for (int i = 0; i < Set::kSources; ++i)
    leaves[i] = store().leafWords(store().child(Block<D>::kLevel, node.id, i));
  for (int plane = 0; plane < store().shape().planes; ++plane)
    unpackPlane<D>(leaves, plane, tiles_.block(tile, 0) + plane * Block<D>::kVectors);
  tiles_.flags(Set::kInTree, 0)[tile] = 1;

  // Tiles are woken as if a Backward step had just written this block over an empty one. Phase 1 does not yet
  // follow from phase 0, so the tile must be stepped from phase 1 too, whatever the first step does.
  tiles_.flags(Set::kAwake, 0)[tile] = tiles_.flags(Set::kAwake, 1)[tile] = 1;
  tiles_.wakeNeighbours(tile, 1, static_cast<Changes>(~0U));
}

template <int D>
void TileTrees<D>::requireMemoryToWriteBack() const {
  // Records are allocated in chunks, so the last few can cost as much as several hundred.
  const uint64_t blocks = tiles_.size() + std::min<TileId>(tiles_.size(), 512);
  if (store().budget().available() < blocks * treeBytesPerBlock(store().shape())) throw std::bad_alloc();
}

template <int D>
void TileTrees<D>::noteDropped(TileId tile) {
  for (int phase = 0; phase < 2; ++phase) {
    if (tiles_.flags(Set::kInTree, phase)[tile] != 0) dropped_[phase].push_back({tiles_.place(tile), 0});
  }
}

template <int D>
Pattern TileTrees<D>::writeBack(int phase) {
  const Budget::LimitSuspension setAside(store().budget());
  replaceBlocks(phase, dropped_[phase]);
  dropped_[phase] = {};

  // The flags are cleared only once the tree has the blocks, because the machine may still refuse memory.
  std::vector<PlacedNode> blocks;
  uint8_t* stepped = tiles_.flags(Set::kStepped, 1 - phase);
  std::array<TileId, Set::kFlagGroup> group;
  for (TileId first = 0; first < tiles_.size(); first += Set::kFlagGroup) {
    size_t count = 0;
    for (uint64_t rest = readFlags(stepped + first); rest != 0; rest &= rest - 1)
      group[count++] = first + std::countr_zero(rest);
    if (count > 0) addNodes(phase, {group.data(), count}, blocks);
  }
  replaceBlocks(phase, std::move(blocks));
  std::fill_n(stepped, tiles_.size(), 0);
  return trees_[phase] = trees_[phase].shrunk();
}

// Makes the nodes of up to a group of tiles, and lists those that must go into the tree.
template <int D>
void TileTrees<D>::addNodes(int phase, std::span<const TileId> tiles, std::vector<PlacedNode>& blocks) {
  const size_t words = store().shape().leafWords();
  uint32_t* leaves = leafWords_.take(tiles.size() * Set::kSources * words);
  for (uint32_t* to = leaves; const TileId tile : tiles) {
    for (int plane = 0; plane < store().shape().planes; ++plane) {
      std::array<Vec<D>, Block<D>::kVectors> cells;
      std::copy_n(tiles_.block(tile, phase) + plane * cells.size(), cells.size(), cells.begin());
      unrolled<Set::kSources>([&](auto leaf) { packPlane<D, leaf>(cells.data(), plane, to + leaf * words); });
    }
    to += Set::kSources * words;
  }
  std::array<NodeId, size_t{Set::kFlagGroup} * Set::kSources> children;
  std::array<NodeId, Set::kFlagGroup> nodes;
  store().internAll(Block<D>::kLevel - 1, leaves, tiles.size() * Set::kSources, children.data());
  store().internAll(Block<D>::kLevel, children.data(), tiles.size(), nodes.data());

  uint8_t* inTree = tiles_.flags(Set::kInTree, phase);
  for (size_t i = 0; i < tiles.size(); ++i) {
    if (nodes[i] != 0) inTree[tiles[i]] = 1;
    if (inTree[tiles[i]] != 0) blocks.push_back({tiles_.place(tiles[i]), nodes[i]});
  }
}

template <int D>
void TileTrees<D>::replaceBlocks(int phase, std::vector<PlacedNode> blocks) {
  if (blocks.empty()) return;
  Offset low = blocks.front().place;
  Offset high = low;
  for (const PlacedNode& block : blocks) include(low, high, block.place);

  Pattern& tree = trees_[phase];
  const Point zero = origin_ + diagonal(phase, D);
  Offset corner{};
  for (bool fits = false; !fits;) {
    fits = true;
    for (int axis = 0; axis < D; ++axis) {
      corner[axis] = ((tree.origin()[axis] - zero[axis]) >> Block<D>::kLevel).toInt64();
      fits = fits && low[axis] >= corner[axis] &&
             (high[axis] - corner[axis]) >> (tree.level() - Block<D>::kLevel) == 0;
    }
    if (!fits) tree = tree.expanded();
  }
  for (PlacedNode& block : blocks) {
    for (int axis = 0; axis < D; ++axis) block.place[axis] -= corner[axis];
  }
  tree = withNodes(tree, Block<D>::kLevel, blocks);
}

template class TileTrees<2>;
template class TileTrees<3>;

}  // namespace vivarium
