#include "tiles/tiles.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "tiles/oscillator_skipper.hpp"
#include "tiles/tile_stepper.hpp"
#include "tiles/tile_trees.hpp"

namespace vivarium {
namespace {

constexpr size_t kStepsBetweenClockReadings = 4096;

template <int D>
class TilesIn final : public Tiles {
 public:
  TilesIn(const Pattern& pattern, const Kernel<D>& kernel)
      : relativeCost_(kernel.relativeCost()),
        tiles_(pattern.store().budget(), kernel.planes()),
        trees_(pattern, tiles_),
        stepper_(tiles_, kernel) {
    if constexpr (D == 2) oscillators_.emplace(tiles_, pattern.store().budget(), kernel);
  }

  bool finishLoading(Deadline deadline) override;
  void advance(uint64_t generations, bool oddGeneration, Deadline deadline) override;
  uint32_t tileCount() const override { return tiles_.size() - 1; }
  Pattern pattern() override {
    catchUp();
    return trees_.writeBack(phase());
  }
  uint64_t countCells(Code mask) override;

 private:
  using Set = TileSet<D>;

  int phase() const { return static_cast<int>(steps_ % 2); }
  size_t stepOnce();
  void sweepBetweenPeriods();
  void catchUp();
  void sweep();

  int relativeCost_;
  Set tiles_;
  TileTrees<D> trees_;
  std::optional<OscillatorSkipper> oscillators_;  // in 2D
  bool isOddInPhase0_ = false;
  TileId sweepAt_ = 0;
  TileStepper<D> stepper_;
};

template <int D>
bool TilesIn<D>::finishLoading(Deadline deadline) {
  if (trees_.isLoaded()) return true;
  trees_.loadSome(deadline);
  sweepAt_ = tiles_.size();
  return trees_.isLoaded();
}

template <int D>
void TilesIn<D>::advance(uint64_t generations, bool oddGeneration, Deadline deadline) {
  finishLoading(deadline.withoutLimit());
  trees_.requireMemoryToWriteBack();
  isOddInPhase0_ = oddGeneration != (phase() == 1);
  size_t work = 0;
  for (uint64_t done = 0; done < generations; ++done) {
    if (settled_) {
      steps_ += generations - done;
      return;
    }
    const size_t stepped = stepOnce();
    settled_ = stepped == 0 && steps_ > 0 && !(oscillators_ && oscillators_->hidesChanges());
    ++steps_;
    if (!oscillators_ || steps_ % OscillatorSkipper::kPeriod == 0) sweepBetweenPeriods();
    work += stepped * relativeCost_ + tiles_.size() / Set::kFlagGroup + 1;
    if (work < kStepsBetweenClockReadings / (D == 2 ? 1 : 8)) continue;
    if (deadline.hasPassed()) return;
    work = 0;
  }
}

template <int D>
size_t TilesIn<D>::stepOnce() {
  const TileId size = tiles_.size();
  const size_t stepped = stepper_.run({.phase = phase(),
                                       .isOddGeneration = isOddInPhase0_ != (phase() == 1),
                                       .notesChanges = oscillators_ && oscillators_->needsChanges()});
  if (tiles_.size() > size) trees_.requireMemoryToWriteBack();
  return stepped;
}

template <int D>
void TilesIn<D>::sweepBetweenPeriods() {
  if (oscillators_) oscillators_->endPeriod();
  if (tiles_.size() > sweepAt_) sweep();
  if (oscillators_) oscillators_->startPeriod();
}

template <int D>
void TilesIn<D>::catchUp() {
  if (!oscillators_ || steps_ % OscillatorSkipper::kPeriod == 0) return;
  oscillators_->catchUp([&] {
    const uint64_t end = steps_;
    for (steps_ -= steps_ % OscillatorSkipper::kPeriod; steps_ < end; ++steps_) stepOnce();
  });
}

// Sweeping only after the set has grown by a share of itself keeps the cost for each new tile constant.
template <int D>
void TilesIn<D>::sweep() {
  tiles_.sweep([&](TileId tile) { trees_.noteDropped(tile); });
  stepper_.forgetParts();
  constexpr TileId kLeastGrowth = D == 2 ? 256 : 32;
  sweepAt_ = tiles_.size() + std::max(tiles_.size() / 4, kLeastGrowth);
}

template <int D>
uint64_t TilesIn<D>::countCells(Code mask) {
  catchUp();
  uint64_t count = 0;
  for (TileId tile = 1; tile < tiles_.size(); ++tile) {
    const Vec<D>* block = tiles_.block(tile, phase());
    for (int i = 0; i < Block<D>::kVectors; ++i) {
      Vec<D> cells{};
      for (unsigned rest = mask; rest != 0; rest &= rest - 1)
        cells |= block[std::countr_zero(rest) * Block<D>::kVectors + i];
      for (const uint64_t half : std::bit_cast<std::array<uint64_t, 2>>(cells)) count += std::popcount(half);
    }
  }
  return count;
}

}  // namespace

uint64_t Tiles::bytesPerBlock(Shape shape) {
  return (shape.dimensions == 2 ? TileSet<2>::bytesPerTile : TileSet<3>::bytesPerTile)(shape.planes) +
         treeBytesPerBlock(shape);
}

std::unique_ptr<Tiles> Tiles::load(const Pattern& pattern, const AnyKernel& kernel) {
  if (kernel.shape().dimensions == 2) return std::make_unique<TilesIn<2>>(pattern, *kernel.in<2>());
  return std::make_unique<TilesIn<3>>(pattern, *kernel.in<3>());
}

}  // namespace vivarium
