// Steps the awake tiles by one generation, and wakes those that must be stepped in the next.
//
// A step reads one phase and writes the other, so threads can share out the tiles freely. Only the adding of
// tiles is left for one thread to do afterwards.
#pragma once

#include <atomic>
#include <vector>

#include "base/thread_tuner.hpp"
#include "base/threads.hpp"
#include "tiles/tile_set.hpp"

namespace vivarium {

template <int D>
class TileStepper {
 public:
  struct Step {
    int phase = 0;
    bool isOddGeneration = false;
    bool notesChanges = false;  // in the tiles' kChanges
  };

  TileStepper(TileSet<D>& tiles, const Kernel<D>& kernel) : tiles_(tiles), kernel_(kernel) {}

  // Returns the number of tiles stepped.
  size_t run(Step step);
  // This must be called when the tiles have been renumbered.
  void forgetParts() { partStarts_.clear(); }

 private:
  using Set = TileSet<D>;
  static constexpr int kBatch = 128;
  static constexpr double kMicrosecondsPerBlock = D == 2 ? 0.02 : 0.15;

  struct Batch {
    size_t count = 0;
    std::array<TileId, kBatch + Set::kFlagGroup> tiles;
    std::array<const Job<D>*, kBatch + Set::kFlagGroup> jobs;
    std::array<Changes, kBatch + Set::kFlagGroup> changes;
  };

  int phase() const { return step_.phase; }
  int prepareThreads();
  void divideAwakeTiles(size_t parts);
  size_t stepRange(TileId first, TileId end);
  void stepBatch(Batch& batch);
  void wakeReaders(Batch& batch);
  void addLackingNeighbours();

  Set& tiles_;
  const Kernel<D>& kernel_;
  double microsecondsPerTile_ = kernel_.relativeCost() * kMicrosecondsPerBlock;
  ThreadTuner tuner_{1};
  Step step_;
  size_t lastStepped_ = 0;
  std::vector<TileId> partStarts_;  // The last entry is where the last part ends.
  int stepsUntilDivision_ = 0;
  alignas(threads::kPadding) std::atomic<bool> lacksNeighbours_ = false;
};

}  // namespace vivarium
