// Copies a tree into tiles, and writes the tiles back.
//
// Phase 1 is stored one cell out of line with phase 0, so each phase has its own tree. A write-back replaces
// only the blocks that have been stepped since that tree was last written.
#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "base/scratch.hpp"
#include "tiles/tile_set.hpp"
#include "tree/builder.hpp"

namespace vivarium {

// Gives the memory that writing one block back can take.
uint64_t treeBytesPerBlock(Shape shape);

template <int D>
class TileTrees {
 public:
  TileTrees(const Pattern& pattern, TileSet<D>& tiles);

  bool isLoaded() const { return isLoaded_; }
  // Copies blocks into phase 0, until they are all there or the deadline has passed.
  void loadSome(Deadline deadline);
  // Throws std::bad_alloc unless the budget would allow a write-back.
  void requireMemoryToWriteBack() const;
  // This must be called before a tile is dropped.
  void noteDropped(TileId tile);
  Pattern writeBack(int phase);

 private:
  using Set = TileSet<D>;
  static constexpr uint64_t kLeastBlocksToLoad = D == 2 ? 4096 : 1024;

  Store& store() const { return trees_[0].store(); }
  void loadBlock(const PlacedNode& node);
  void addNodes(int phase, std::span<const TileId> tiles, std::vector<PlacedNode>& blocks);
  void replaceBlocks(int phase, std::vector<PlacedNode> blocks);

  Set& tiles_;
  std::array<Pattern, 2> trees_;
  Point origin_;  // of the tile at place (0, 0, 0), in phase 0
  uint64_t loadedBlocks_ = 0;
  bool isLoaded_ = false;
  std::array<std::vector<PlacedNode>, 2> dropped_;  // dropped tiles that are still in a tree
  Scratch<> leafWords_;
};

}  // namespace vivarium
