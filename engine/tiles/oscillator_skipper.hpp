// Lets tiles skip oscillators whose period divides kPeriod. Tiles alone skip only periods 1 and 2, and the
// ash of many rules is full of longer ones.
//
// No signal can cross a whole tile in kPeriod generations. So if a tile and its eight neighbours all end a
// period as they began it, the tile will repeat that period. It can then be skipped for the next period,
// provided that every tile with which it shares a changing border is skipped too.
#pragma once

#include <vector>

#include "tiles/tile_set.hpp"

namespace vivarium {

class OscillatorSkipper {
 public:
  // This period makes B368/S245 and B2/S34H three times as fast. 60, 120 and 168 gain nothing on average.
  static constexpr int kPeriod = 24;

  OscillatorSkipper(TileSet<2>& tiles, Budget& budget, const AnyKernel& kernel)
      : tiles_(tiles), budget_(budget), kernel_(kernel) {}

  // Returns whether some skipped tile was still changing, in which case the pattern has not settled.
  bool hidesChanges() const { return skippedWhileAwake_ > 0; }
  // Returns whether each step must add its changes to the tiles' kChanges.
  bool needsChanges() const { return stage_ != Stage::Paused; }
  // Tiles may be swept between endPeriod and startPeriod, and at no other time.
  void endPeriod();
  void startPeriod();
  // Brings the skipped tiles up to date in the middle of a period. `stepSoFar` must repeat the steps of the
  // period so far, and only the skipped tiles are awake while it does.
  void catchUp(const FunctionRef<void()>& stepSoFar);

 private:
  using Set = TileSet<2>;
  // A first period shows which tiles change, and each later period whether those tiles repeat.
  enum class Stage : uint8_t { Paused, FindingChanges, Comparing };

  size_t blockVectors() const { return static_cast<size_t>(kernel_.planes()) * Block<2>::kVectors; }
  bool hasChanged(TileId tile) const;
  std::vector<uint8_t> tilesThatMustRun() const;
  template <class Visit>
  void forEachLinked(TileId tile, const Visit& visit) const;
  void wake(TileId tile);
  void pause();

  Set& tiles_;
  Budget& budget_;
  const AnyKernel& kernel_;
  size_t skipped_ = 0;
  size_t skippedWhileAwake_ = 0;  // the skipped tiles that were awake when skipping began
  // These are the tiles that were changing when this period began, and copies of their blocks at that time.
  std::vector<TileId> watched_;
  Buffer<Vec<2>> blocks_;
  // The search for oscillators has a cost, so it pauses for longer and longer while it finds few.
  Stage stage_ = Stage::Paused;
  int pauseLeft_ = 0;
  int lastPause_ = 0;
};

}  // namespace vivarium
