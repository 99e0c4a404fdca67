// Lets tiles skip oscillators whose period divides kPeriod. By themselves they skip only periods 1 and 2, and
// the ash of many rules is full of longer ones.
//
// Nothing travels across a whole tile in a period. So a tile that ends one as it began it, with its eight
// neighbours doing the same, will repeat it. It can then be skipped for the next period,
// provided that every tile with which it shares a changing border is skipped too.
#pragma once

#include <vector>

#include "tiles/tile_set.hpp"

namespace vivarium {

class OscillatorSkipper {
 public:
  static constexpr int kPeriod = 24;

  OscillatorSkipper(TileSet<2>& tiles, Budget& budget, const AnyKernel& kernel)
      : tiles_(tiles), budget_(budget), kernel_(kernel) {}

  // Whether some skipped tile would otherwise be awake. One that had only just stopped changing would not.
  bool hidesChanges() const { return skippedWhileAwake_ > 0; }
  // Whether steps must add to the tiles' kChanges.
  bool needsChanges() const { return stage_ != Stage::Resting; }
  // Between these two, and at no other time, tiles may be swept.
  void endPeriod();
  void startPeriod();
  // For the middle of a period. `stepSoFar` must repeat its steps, and will find only the skipped tiles
  // awake.
  void catchUp(const FunctionRef<void()>& stepSoFar);

 private:
  using Set = TileSet<2>;
  // One period shows which tiles change, and the next whether they repeat.
  enum class Stage : uint8_t { Resting, Noting, Watching };

  size_t blockVectors() const { return static_cast<size_t>(kernel_.planes()) * Block<2>::kVectors; }
  bool hasChanged(TileId tile) const;
  std::vector<uint8_t> tilesThatMustRun() const;
  template <class Visit>
  void forEachLinked(TileId tile, const Visit& visit) const;
  void wake(TileId tile);
  void rest();

  Set& tiles_;
  Budget& budget_;
  const AnyKernel& kernel_;
  size_t skipped_ = 0;
  size_t skippedWhileAwake_ = 0;  // those of them that were awake
  // The tiles that were changing when this period began, and their blocks then.
  std::vector<TileId> watched_;
  Buffer<Vec<2>> blocks_;
  // Looking costs a little, so it is done ever less often while it finds nothing.
  Stage stage_ = Stage::Resting;
  int restLeft_ = 0;
  int lastRest_ = 0;
};

}  // namespace vivarium
