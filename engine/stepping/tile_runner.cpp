#include "stepping/tile_runner.hpp"

#include <cmath>
#include <utility>

#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr int64_t kLongestRun = int64_t{1} << 40;
constexpr double kSampleWords = 1 << 19;

// This guess is replaced by the measured time after the first run.
double guessedBlockTime(const AnyKernel& kernel) {
  return (kernel.shape().dimensions == 2 ? 25e-6 : 200e-6) * kernel.relativeCost();
}

// Descends into the fullest child until the pattern is quick to load. Gives that part and its block count.
std::pair<Pattern, double> sampleOf(Pattern pattern, double blocks) {
  const Shape shape = pattern.shape();
  while (blocks * shape.leafWords() * shape.childCount() > kSampleWords) {
    const Pattern whole = pattern;
    blocks = 0;
    for (int i = 0; i < shape.childCount(); ++i) {
      const Pattern part(whole.sharedStore(), whole.level() - 1,
                         whole.store().child(whole.level(), whole.root(), i), {});
      const double count = countNodes(part, shape.blockLevel());
      if (count <= blocks) continue;
      blocks = count;
      pattern = part;
    }
  }
  return {pattern, blocks};
}

}  // namespace

TileRunner::TileRunner(const AnyKernel& kernel, const Pattern& pattern)
    : kernel_(kernel),
      pattern_(pattern),
      blockTime_(guessedBlockTime(kernel)),
      loadTime_(32 * blockTime_ * kernel.planes() / kernel.relativeCost()) {}

const Pattern& TileRunner::pattern() {
  if (isStale_) pattern_ = tiles_->pattern();
  isStale_ = false;
  return pattern_;
}

void TileRunner::setPattern(const Pattern& pattern) {
  pattern_ = pattern;
  tiles_.reset();
  isStale_ = false;
  blocks_.reset();
}

std::optional<uint64_t> TileRunner::quickCount(Code mask) const {
  return isStale_ ? std::optional(tiles_->countCells(mask)) : std::nullopt;
}

double TileRunner::blockCount() {
  if (tiles_) return tiles_->tileCount();
  if (!blocks_) blocks_ = countNodes(pattern_, pattern_.shape().blockLevel());
  return *blocks_;
}

double TileRunner::sharing() { return blockCount() / store().records(pattern_.shape().blockLevel()).size(); }

bool TileRunner::looksOrderly() {
  const Shape shape = pattern_.shape();
  const double cellsInBlocks = std::ldexp(blockCount(), shape.dimensions * shape.blockLevel());
  return blockCount() < 16 || isRepetitive() || countCells(pattern_).toDouble() < cellsInBlocks / 10;
}

double TileRunner::run(BigInt& generation, const BigInt& left, Deadline deadline) {
  if (!tiles_) tiles_ = Tiles::load(pattern_, kernel_);
  if (!tiles_->finishLoading(deadline)) return 0;
  const uint64_t before = tiles_->steps();
  const auto takeProgress = [&] {
    const uint64_t done = tiles_->steps() - before;
    generation += static_cast<int64_t>(done);
    isStale_ = isStale_ || done > 0;
    return static_cast<double>(done);
  };
  const BigInt odd = left.bit(0) ? 1 : 0;
  if (tiles_->isSettled()) generation += left - odd;
  const double start = deadline.now();
  try {
    tiles_->advance((tiles_->isSettled() ? odd : left).clamped(0, kLongestRun), generation.bit(0), deadline);
  } catch (const std::bad_alloc&) {
    takeProgress();
    throw;
  }
  const double time = deadline.now() - start;
  notePace(time, takeProgress() * tiles_->tileCount());
  return time;
}

// Clocks in browsers are coarse, so times are pooled until they are long enough to mean something.
void TileRunner::notePace(double time, double tileSteps) {
  pooledTime_ += time;
  pooledSteps_ += tileSteps;
  if (pooledTime_ < 0.5 || pooledSteps_ == 0) return;
  setBlockTime(std::exchange(pooledTime_, 0) / std::exchange(pooledSteps_, 0));
}

// One measurement can be many times too long, from cold caches or a busy machine, but never too short.
void TileRunner::setBlockTime(double measured) {
  blockTime_ = std::min(measured, std::max(1.5 * blockTime_, guessedBlockTime(kernel_)));
}

Chooser::TileCosts TileRunner::costs() { return {blockCount() * blockTime_, blockCount() * loadTime_}; }

void TileRunner::measurePace(Deadline clock) {
  try {
    const auto [sample, blocks] = sampleOf(pattern_, blockCount());
    const std::unique_ptr<Tiles> trial = Tiles::load(sample, kernel_);
    trial->advance(2, false, clock.withoutLimit());  // everything is awake at first
    const double start = clock.now();
    trial->advance(kLongestRun, false, clock.withoutLimit().within(0.5));
    const double steps = static_cast<double>(trial->steps() - 2) * std::max(1.0, blocks);
    setBlockTime((clock.now() - start) / steps);
  } catch (const std::bad_alloc&) {
    return;  // the previous estimate is kept
  }
}

}  // namespace vivarium
