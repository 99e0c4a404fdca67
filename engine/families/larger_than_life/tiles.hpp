// A pattern held as square tiles of one byte a cell, and stepped in short slices of work.
//
// A tile holds two generations, and a step overwrites the older. Where nothing within reach differs from two
// generations ago, the older generation is already the right result, so only a rectangle around the changes
// is stepped. The newer generation is never written to, so work can stop anywhere and leave it whole,
// and threads can step different rectangles at once.
#pragma once

#include <memory>

#include "base/thread_tuner.hpp"
#include "families/larger_than_life/window.hpp"
#include "tree/builder.hpp"

namespace vivarium::ltl {

// The windows are by thread, and outlast the tiles, as they can be slow to make.
using Windows = std::vector<std::unique_ptr<Window>>;

class Tiles {
 public:
  // The highest level of pattern accepted, which is low enough that no feasible run overflows 64 bits.
  static constexpr int kHighestLevel = 56;

  Tiles(const Rule& rule, const Topology& topology, Windows& windows, const Pattern& pattern);

  // Does some milliseconds' work at most, and returns whether that finished a generation. It adds its
  // estimate of that work to `work`. After std::bad_alloc, the tiles may be read but not stepped.
  bool stepSome(bool oddGeneration, double& work);
  // Whether the pattern will repeat every two generations for ever.
  bool isSettled() const { return loaded_ == sources_.size() && awake_[0].empty() && awake_[1].empty(); }
  // Whether the tiles have more than doubled in number, as when spaceships leave empty ones behind.
  bool hasSpread() const;

  // These two may be called only once the first generation is finished.
  Pattern pattern();
  uint64_t population();

 private:
  // Each array is indexed by phase, which is the parity of the number of steps taken.
  struct Tile {
    Offset place;
    Buffer<uint8_t> cells;
    std::array<Rect, 2> toStep;
    std::array<bool, 2> isInTree = {true, true};
    std::array<std::optional<uint32_t>, 2> population;
  };

  // A stretch along one axis that lies in one tile, or beyond a dead edge.
  struct Stretch {
    bool isOnGrid;
    int64_t tile;
    int inTile;
    int inRect;
    int length;
  };

  // Rows of a tile that are stepped in one go, and the box around the cells that this changed.
  struct Piece {
    uint32_t tile;
    Rect rect;
    Rect changed;
  };

  Store& store() const { return trees_[0].store(); }
  int side() const { return 1 << level_; }
  // Loops read a little past the last row, so each phase ends in padding that no other thread writes.
  size_t phaseBytes() const { return (size_t{1} << 2 * level_) + kVectorCells; }
  Rows cellsOf(const Tile& tile, int phase) const { return {&tile.cells[phase * phaseBytes()], side()}; }
  const Tile* find(int64_t x, int64_t y) const;
  uint32_t findOrAdd(int64_t x, int64_t y);
  void requireMemoryFor(double addedTiles) const;

  void load(const Offset& place);
  void unpack(int level, NodeId id, Rows cells, int x, int y, Rect& filled) const;
  NodeId pack(int level, Rows cells) const;

  template <class Visit>
  void forEachStretch(int axis, const Offset& place, const Rect& rect, const Visit& visit) const;
  void wake(uint32_t index, int phase, const Rect& rect);
  void wakeAround(const Offset& place, int phase, const Rect& changed);
  double takePieces(double mostWork);
  int prepareWindows(double work);
  void fillWindow(Window& window, const Offset& place, const Rect& rect) const;
  void step(Window& window, Piece& piece, bool oddGeneration) const;

  const Rule& rule_;
  Topology topology_;
  Windows& windows_;
  int level_;
  std::array<Pattern, 2> trees_;
  Point origin_;  // The corner of the tile at place (0, 0).
  bool isOriginOdd_;

  RecordSet places_;  // Record n is the place of tile n - 1.
  std::vector<Tile> tiles_;
  Buffer<Offset> sources_;
  size_t loaded_ = 0;
  size_t firstCount_ = 0;  // The number of tiles after the first generation.

  int phase_ = 0;
  std::array<std::vector<uint32_t>, 2> awake_;
  size_t stepped_ = 0;  // How many of the awake tiles have been stepped in this generation.
  std::vector<Piece> pieces_;
  ThreadTuner tuner_{1};
  int threadCount_ = 1;  // The number that shared the last pieces.
};

}  // namespace vivarium::ltl
