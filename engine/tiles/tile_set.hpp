// The tiles that hold a pattern while it is stepped, and the links between neighbouring tiles.
//
// A tile has two blocks, for even and odd steps ("phases"). Phase 0 is stepped Forward into phase 1, and
// phase 1 Backward into phase 0. Tile 0 is empty and stands in for every missing neighbour, so nothing checks
// for null. A tile's kernel jobs are prepared when its links change, and not at each step.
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

  // The job that steps one phase of a tile. The neighbours that it reads are also those that read its result.
  struct Visit : Job<D> {
    std::array<TileId, kSources - 1> neighbours;
  };

  // Each flag is a byte for each tile and phase, in an array of its own that can be scanned 16 at a time.
  enum Flag : uint8_t {
    kAwake,     // must be stepped from this phase
    kStepped,   // has been stepped from this phase since the other was last written to the tree
    kInTree,    // the tree of this phase may have cells here
    kMissing,   // a bit for each neighbour that is tile 0, laid out as in Changes
    kLacking,   // the Changes of this generation that a missing neighbour must read, if there are any
    kChanges,   // the Changes of all steps from this phase since OscillatorSkipper cleared them
    kSkipped,   // in phase 0 only: 1 if skipped, or 2 if it was also awake when skipping began
    kDeferred,  // awake, but waiting for skipped tiles to catch up
    kFlagCount,
  };
  // The length of each flag array is a multiple of this.
  static constexpr TileId kFlagGroup = 64;

  TileSet(Budget& budget, int planes);

  // The size includes tile 0.
  TileId size() const { return places_.size(); }
  static uint64_t bytesPerTile(int planes);

  const Visit* visits(int phase) const { return visits_[phase].data(); }
  uint8_t* flags(Flag flag, int phase) const { return flags_[flag][phase].data(); }
  Vec<D>* block(TileId tile, int phase) const;
  Offset place(TileId tile) const;

  // Gives the eight neighbours of a tile in the plane.
  std::array<TileId, 8> around(TileId tile) const;

  // Finds the tile, or adds an empty one. Adding a tile may invalidate pointers to visits and flags.
  TileId tileAt(const Offset& place);
  // Wakes the neighbours that read these changes of a step from `phase`, and adds those that are missing.
  void wakeNeighbours(TileId tile, int phase, Changes changes);

  // Drops the tiles that are empty, asleep and not skipped, after calling `dropping`, and renumbers the rest.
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
