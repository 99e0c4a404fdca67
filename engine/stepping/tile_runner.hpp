// Holds a pattern as a tree, loads it into tiles to step it, and measures the time that the tiles take.
#pragma once

#include <optional>

#include "stepping/chooser.hpp"
#include "tiles/tiles.hpp"

namespace vivarium {

class TileRunner {
 public:
  TileRunner(const AnyKernel& kernel, const Pattern& pattern);

  // Writes the tiles back if they are ahead of the tree.
  const Pattern& pattern();
  // Replaces the pattern, and drops the tiles.
  void setPattern(const Pattern& pattern);
  Store& store() const { return pattern_.store(); }
  std::optional<uint64_t> quickCount(Code mask) const;

  bool isLoaded() const { return tiles_ != nullptr; }
  bool isSettled() const { return tiles_ && tiles_->isSettled(); }
  bool isTooWide() const { return !tiles_ && pattern_.level() > Tiles::kMaxLevel; }
  double blockCount();
  // Gives the pattern's number of blocks divided by the number of distinct blocks in the store.
  double sharing();
  // Returns whether the tree is far smaller than its tiles would be.
  bool isRepetitive() { return sharing() > 16; }
  // Returns whether the pattern is small, sparse or repetitive, as engineered patterns are and soups are not.
  bool looksOrderly();

  // Loads the tiles if need be, which may take several calls, and moves `generation` on by up to `left`, even
  // if it then throws std::bad_alloc. Returns the time spent stepping.
  double run(BigInt& generation, const BigInt& left, Deadline deadline);

  Chooser::TileCosts costs();
  // Times tiles on a copy of the pattern, or of part of a large one. The pattern itself does not advance.
  void measurePace(Deadline clock);

 private:
  void notePace(double time, double tileSteps);
  void setBlockTime(double measured);

  const AnyKernel& kernel_;
  Pattern pattern_;
  std::unique_ptr<Tiles> tiles_;
  bool isStale_ = false;          // the tiles are ahead of pattern_
  std::optional<double> blocks_;  // in pattern_

  double blockTime_;  // milliseconds to step one block by one generation
  double loadTime_;
  double pooledTime_ = 0;
  double pooledSteps_ = 0;
};

}  // namespace vivarium
