// Advances a pattern one generation at a time, stepping only the blocks near a change. It is the
// quicker way for chaos, where HashLife has nothing to remember.
//
// The tiles are a working copy of a tree, written back when somebody needs it. Phase 1 is stored one
// cell out of line with phase 0, so each has a tree of its own, and each write-back replaces only the
// blocks that were stepped since that phase's last.
#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "tiles/tile_set.hpp"
#include "tree/builder.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

template <int D>
class Tiles {
 public:
  // Places are 64-bit numbers, so a wider tree is for HashLife alone.
  static constexpr int kMaxLevel = kOffsetBits - 1;
  // What each non-empty block of a pattern costs, with room to write it back.
  static uint64_t bytesPerBlock(Shape shape);

  Tiles(const Pattern& pattern, const Kernel<D>& kernel);

  // Does at least one generation. If it runs out of memory, only `steps` and `pattern` may follow.
  void advance(uint64_t generations, bool oddGeneration, Deadline deadline);
  // The generations done since loading.
  uint64_t steps() const { return steps_; }
  // Whether every further generation will repeat the one before last.
  bool isSettled() const { return settled_; }
  TileId tileCount() const { return tiles_.size() - 1; }

  Pattern pattern();
  uint64_t countCells(Code mask) const;

 private:
  using Set = TileSet<D>;
  static constexpr int kBatch = 128;

  int phase() const { return static_cast<int>(steps_ % 2); }
  Store& store() const { return trees_[0].store(); }
  void requireRoomToWriteBack() const;
  void wakeNeighbours(TileId tile, int phase, Changes changes);

  size_t stepOnce(bool oddGeneration);
  void stepBatch(bool oddGeneration, size_t count);
  void sweep();

  NodeId nodeOf(TileId tile);
  void replaceBlocks(std::vector<PlacedNode> blocks);

  const Kernel<D>& kernel_;
  std::array<Pattern, 2> trees_;
  Point origin_;  // of the tile at place (0, 0, 0), in phase 0
  Set tiles_;
  std::array<std::vector<PlacedNode>, 2> dropped_;  // tiles that are gone, but still in a tree
  uint64_t steps_ = 0;
  TileId sweepAt_ = 0;
  bool settled_ = false;

  std::array<TileId, kBatch + Set::kFlagGroup> batch_{};
  std::array<const Job<D>*, kBatch + Set::kFlagGroup> jobs_{};
  std::array<Changes, kBatch + Set::kFlagGroup> changes_{};
};

}  // namespace vivarium
