// The blocks that hold a pattern while tiles step it, and how they are linked.
//
// A tile has two blocks, for even and odd steps ("phases"). Phase 0 is stepped Forward into phase 1,
// and phase 1 Backward into phase 0. Tile 0 is empty and stands in for every missing neighbour, so
// nothing checks for null. Each tile's kernel jobs are made ahead, when its links change.
#pragma once

#include <array>
#include <vector>

#include "base/budget.hpp"
#include "base/function_ref.hpp"
#include "base/geometry.hpp"
#include "base/record_set.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

using TileId = uint32_t;

template <int D>
class TileSet {
 public:
  static constexpr int kSources = 1 << D;

  // Stepping one phase of a tile. The tiles that it reads are also those that read what it writes.
  struct Visit : Job<D> {
    std::array<TileId, kSources - 1> neighbours;
  };

  // A byte for each tile and phase, in arrays of their own so that they can be scanned 16 at a time.
  enum Flag : uint8_t {
    kAwake,    // must be stepped from this phase
    kStepped,  // has been stepped from this phase since the other was last written to the tree
    kInTree,   // the tree of this phase may have cells here
    kMissing,  // not a flag, but Changes: a bit for each neighbour that is tile 0
    kChanges,  // likewise: all that its steps from this phase have made since OscillatorSkipper last looked
    kSkipped,  // in phase 0: 1, or 2 if it was awake when it became so
    kPutOff,   // awake, but waiting for skipped tiles to catch up
    kFlagCount,
  };
  // The flag arrays are a whole number of these long.
  static constexpr TileId kFlagGroup = 64;

  TileSet(Budget& budget, int planes);

  // Counts tile 0.
  TileId size() const { return places_.size(); }
  static uint64_t bytesPerTile(int planes);

  const Visit* visits(int phase) const { return visits_[phase].data(); }
  uint8_t* flags(Flag flag, int phase) const { return flags_[flag][phase].data(); }
  Vec<D>* block(TileId tile, int phase) const;
  Offset place(TileId tile) const;

  // The eight tiles round one in the plane.
  std::array<TileId, 8> around(TileId tile) const;

  // Finds the tile, or adds an empty one, which moves the visits and flags.
  TileId tileAt(const Offset& place);
  // Likewise for one of a visit's sources.
  TileId neighbour(TileId tile, int phase, int source) { return tileAt(beside(place(tile), phase, source)); }

  // Drops the tiles that are empty, asleep and not skipped, telling `dropping` first, and renumbers the
  // others.
  void sweep(const FunctionRef<void(TileId)>& dropping);

 private:
  static Offset beside(Offset place, int phase, int source);
  TileId find(const Offset& place) const;
  int chunkBitsAt(TileId tile) const;
  size_t chunkOf(TileId tile) const;
  bool isIdle(TileId tile) const;
  void reserve();
  void link(TileId tile);
  void setNeighbour(TileId tile, int phase, int source, TileId other);

  Budget& budget_;
  int blockVectors_;
  int chunkBits_;
  RecordSet places_;
  std::vector<Buffer<Vec<D>>> chunks_;
  std::array<Buffer<Visit>, 2> visits_;
  std::array<std::array<Buffer<uint8_t>, 2>, kFlagCount> flags_;
};

}  // namespace vivarium
