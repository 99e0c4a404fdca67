// Steps a pattern on an infinite grid with tiles, HashLife or each in turn, within the memory budget.
#include <algorithm>
#include <cmath>

#include "hashlife/hashlife.hpp"
#include "stepping/chooser.hpp"
#include "stepping/stepper.hpp"
#include "tiles/tiles.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr int64_t kLongestCrawl = int64_t{1} << 40;
constexpr uint64_t kLeastGarbage = 1 << 20;

template <int D>
class UnboundedStepper final : public Stepper {
  // The leap that takes a block as far as the kernel can.
  static constexpr int kShortestFullLeap = Block<D>::kLevel - 2;

 public:
  UnboundedStepper(const Rule& rule, const Pattern& pattern, Algorithm algorithm)
      : kernel_(makeKernel<D>(rule)), algorithm_(algorithm), pattern_(pattern) {
    // A guess, which the first run of tiles replaces.
    blockTime_ = (D == 2 ? 25e-6 : 200e-6) * kernel_->planes();
    loadTime_ = 12 * blockTime_;
  }

  const Pattern& pattern() override {
    if (isStale_) pattern_ = tiles_->pattern();
    isStale_ = false;
    return pattern_;
  }

  void setPattern(const Pattern& pattern) override {
    replacePattern(pattern);
    restartLeaps();
    tilesOverflow_ = false;
    chooser_.doubt();
    collectIfDue(Store::Memos::Keep);
  }

  std::optional<uint64_t> quickCount(Code mask) const override {
    return isStale_ ? std::optional(tiles_->countCells(mask)) : std::nullopt;
  }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    while (generation < target) {
      const BigInt left = target - generation;
      const double allowed = hashLifeTime(left);
      if (allowed > 0) {
        leap(generation, left, deadline.within(allowed));
      } else {
        crawl(generation, left,
              algorithm_ == Algorithm::Auto ? deadline.within(chooser_.tileTime()) : deadline);
      }
      if (deadline.hasPassed()) return;
    }
  }

 private:
  Store& store() const { return pattern_.store(); }

  void replacePattern(const Pattern& pattern) {
    pattern_ = pattern;
    tiles_.reset();
    isStale_ = false;
    blocks_.reset();
  }

  void restartLeaps() {
    if (hashLife_) hashLife_->abandon();
    longestLeap_ = kShortestFullLeap;
  }

  double blockCount() {
    if (tiles_) return tiles_->tileCount();
    if (!blocks_) blocks_ = countNodes(pattern_, Block<D>::kLevel);
    return *blocks_;
  }

  // Whether the pattern is small or sparse, as machines are and soups are not.
  bool looksOrderly() {
    const double cellsInBlocks = std::ldexp(blockCount(), D * Block<D>::kLevel);
    return blockCount() < 16 || countCells(pattern_).toDouble() < cellsInBlocks / 10;
  }

  // Whether the tree is far smaller than its tiles would be.
  bool isRepetitive() { return blockCount() > 16.0 * store().records(Block<D>::kLevel).size(); }

  bool tilesFit() {
    if (tiles_) return true;
    if (pattern_.level() > Tiles<D>::kMaxLevel) return false;
    if (algorithm_ == Algorithm::Tiles) return true;
    const double bytes = blockCount() * static_cast<double>(Tiles<D>::bytesPerBlock(pattern_.shape()));
    const auto limit = static_cast<double>(store().budget().limit());
    return !tilesOverflow_ && bytes < (isRepetitive() ? limit / 8 : limit);
  }

  Chooser::TileCosts tileCosts() { return {blockCount() * blockTime_, blockCount() * loadTime_}; }

  double hashLifeTime(const BigInt& left) {
    constexpr double kUnlimited = INFINITY;
    if (algorithm_ == Algorithm::HashLife) return kUnlimited;
    if (algorithm_ == Algorithm::Tiles) return tilesFit() ? 0 : kUnlimited;
    if (tiles_ && tiles_->isSettled()) return 0;
    if (chooser_.isInStint() || !tilesFit()) return chooser_.insist();
    if (std::exchange(isUntried_, false) && looksOrderly()) chooser_.expectOrder();
    Chooser::TileCosts costs = tileCosts();
    // Without tiles there is nothing to write back, and for a repetitive tree their loading to save.
    if (!tiles_) costs.switching = isRepetitive() ? -costs.switching : 0;
    return chooser_.hashLifeTime(left.toDouble(), costs);
  }

  void crawl(BigInt& generation, const BigInt& left, Deadline deadline) {
    collectIfDue(Store::Memos::Drop);
    const uint64_t before = tiles_ ? tiles_->steps() : 0;
    const auto takeProgress = [&] {
      const uint64_t done = tiles_ ? tiles_->steps() - before : 0;
      generation += static_cast<int64_t>(done);
      isStale_ = isStale_ || done > 0;
      return static_cast<double>(done);
    };
    try {
      if (!tiles_) loadTiles();
      const BigInt odd = left.bit(0) ? 1 : 0;
      if (tiles_->isSettled()) generation += left - odd;
      const double start = now();
      tiles_->advance((tiles_->isSettled() ? odd : left).clamped(0, kLongestCrawl), generation.bit(0),
                      deadline);
      noteTileTime(now() - start, takeProgress(), tiles_->tileCount());
      isShortOfRoom_ = false;
    } catch (const std::bad_alloc&) {
      takeProgress();
      recoverFromFullTiles();
    }
  }

  void loadTiles() {
    restartLeaps();
    tiles_.emplace(pattern_, *kernel_);
  }

  // Clocks in browsers are coarse, so times are pooled until they are long enough to mean something.
  void noteTileTime(double time, double generations, double tiles) {
    chooser_.ranTiles(time);
    pooledTime_ += time;
    pooledSteps_ += generations * tiles;
    if (pooledTime_ < 0.5 || pooledSteps_ == 0) return;
    blockTime_ = std::exchange(pooledTime_, 0) / std::exchange(pooledSteps_, 0);
  }

  // Called while handling std::bad_alloc. The first time, garbage may be to blame.
  void recoverFromFullTiles() {
    replacePattern(Pattern(pattern()));
    collect(Store::Memos::Drop);
    if (!std::exchange(isShortOfRoom_, !isShortOfRoom_)) return;
    // On chaos HashLife would only crawl on a little further, which is worth it only for a replay.
    if (algorithm_ != Algorithm::Auto || !(isRepetitive() || store().budget().isStretched())) throw;
    tilesOverflow_ = true;
  }

  void leap(BigInt& generation, const BigInt& left, Deadline deadline) {
    // Short leaps come first, while the pattern is small, but the partial ones, which are dear, last.
    int exponent = std::min(kShortestFullLeap, left.bitLength() - 1);
    while (exponent < longestLeap_ && !left.bit(exponent)) ++exponent;

    if (!hashLife_) hashLife_.emplace(pattern_.sharedStore(), *kernel_);
    const double start = now();
    const std::optional<Pattern> next = tryLeap(exponent, generation.bit(0), deadline);
    const double time = now() - start;
    leapTime_ += time;
    if (next) {
      replacePattern(*next);
      generation += BigInt::powerOfTwo(exponent);
      // A leap must fit in a stint, or the stint would have nothing to show.
      const bool isQuick = algorithm_ != Algorithm::Auto || leapTime_ < chooser_.stint() / 2;
      if (exponent == longestLeap_ && isQuick) ++longestLeap_;
      leapTime_ = 0;
    }
    if (algorithm_ != Algorithm::Auto) return;
    if (chooser_.ranHashLife(time, next ? std::ldexp(1.0, exponent) : 0)) reviewStint();
  }

  std::optional<Pattern> tryLeap(int exponent, bool oddGeneration, Deadline deadline) {
    try {
      return hashLife_->leap(pattern(), exponent, oddGeneration, deadline);
    } catch (const std::bad_alloc&) {
      hashLife_->abandon();
      collect(Store::Memos::Drop);
      if (algorithm_ != Algorithm::Auto || !tilesFit()) throw;
      chooser_.forfeit();
      return std::nullopt;
    }
  }

  void reviewStint() {
    if (!tilesFit()) {
      chooser_.review({INFINITY, 0});
      return;
    }
    if (!tiles_ && 1 + tileCosts().switching < chooser_.stint() / 16) timeTiles();
    chooser_.review(tileCosts());
  }

  // Runs tiles on the side, to learn their pace on the pattern as it now is.
  void timeTiles() {
    try {
      Tiles<D> trial(pattern_, *kernel_);
      trial.advance(2, false, Deadline::never());  // everything is awake at first
      const double start = now();
      trial.advance(kLongestCrawl, false, Deadline::in(0.5));
      blockTime_ = (now() - start) / (static_cast<double>(trial.steps() - 2) * std::max(1.0, blockCount()));
    } catch (const std::bad_alloc&) {
      return;  // the last figure stands
    }
  }

  // Outside HashLife, whose garbage is its cache, the store may only double between collections.
  void collectIfDue(Store::Memos memos) {
    if (memos == Store::Memos::Keep && (algorithm_ == Algorithm::HashLife || chooser_.isInStint())) return;
    if (store().bytes() > 2 * keptBytes_ + kLeastGarbage) collect(memos);
  }

  void collect(Store::Memos memos) {
    store().collect(memos);
    keptBytes_ = store().bytes();
  }

  std::unique_ptr<Kernel<D>> kernel_;
  Algorithm algorithm_;
  Pattern pattern_;
  bool isStale_ = false;  // the tiles are ahead of pattern_
  uint64_t keptBytes_ = store().bytes();

  std::optional<Tiles<D>> tiles_;
  std::optional<double> blocks_;  // in pattern_
  bool isShortOfRoom_ = false;
  bool tilesOverflow_ = false;

  std::optional<HashLife<D>> hashLife_;
  int longestLeap_ = kShortestFullLeap;
  double leapTime_ = 0;

  Chooser chooser_;
  bool isUntried_ = true;
  double blockTime_;  // for each generation
  double loadTime_;
  double pooledTime_ = 0;
  double pooledSteps_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> makeUnboundedStepper(const Rule& rule, const Pattern& pattern, Algorithm algorithm) {
  if (rule.dimensions() == 2) return std::make_unique<UnboundedStepper<2>>(rule, pattern, algorithm);
  return std::make_unique<UnboundedStepper<3>>(rule, pattern, algorithm);
}

}  // namespace vivarium
