// Gives tiles and HashLife their turns on an infinite grid, and recovers when one runs out of memory.
#include <cmath>
#include <utility>

#include "stepping/collection_schedule.hpp"
#include "stepping/kernel_steppers.hpp"
#include "stepping/leap_scheduler.hpp"
#include "stepping/tile_runner.hpp"

namespace vivarium {
namespace {

constexpr double kUnlimited = INFINITY;
// Checking for chaos counts the cells, which takes as long as a few generations. Short runs do without it.
constexpr double kLeastRunForChaosCheck = 128;

class UnboundedStepper final : public Stepper {
 public:
  UnboundedStepper(std::unique_ptr<AnyKernel> kernel, const Pattern& pattern, Algorithm algorithm)
      : kernel_(std::move(kernel)),
        algorithm_(algorithm),
        tiles_(*kernel_, pattern),
        leaps_(*kernel_),
        garbage_(pattern.store()) {}

  const Pattern& pattern() override { return tiles_.pattern(); }

  void setPattern(const Pattern& pattern) override {
    tiles_.setPattern(pattern);
    leaps_.restart();
    tilesOverflow_ = false;
    awaitsLongRun_ = needsChaosCheck_ = true;
    chooser_.patternChanged();
    if (algorithm_ != Algorithm::HashLife && !chooser_.isInTrial()) garbage_.collectIfDue(Store::Memos::Keep);
  }

  std::optional<uint64_t> quickCount(Code mask) const override { return tiles_.quickCount(mask); }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    while (generation < target) {
      const BigInt left = target - generation;
      if (needsChaosCheck_ && left.toDouble() >= kLeastRunForChaosCheck) checkForChaos();
      if (awaitsLongRun_ && left.toDouble() >= Chooser::kLongRun) prepareLongRun(left, deadline);
      const double allowed = hashLifeTime(left);
      if (allowed > 0) {
        runHashLife(generation, left, deadline.within(allowed));
      } else {
        runTiles(generation, left, isAuto() ? deadline.within(chooser_.tileTime()) : deadline);
      }
      if (deadline.hasPassed()) return;
    }
  }

 private:
  bool isAuto() const { return algorithm_ == Algorithm::Auto; }
  const Budget& budget() const { return tiles_.store().budget(); }

  bool tilesFit() {
    if (tiles_.isTooWide()) return false;
    if (tiles_.isLoaded() || algorithm_ == Algorithm::Tiles) return true;
    const double bytes = tiles_.blockCount() * static_cast<double>(Tiles::bytesPerBlock(kernel_->shape()));
    const auto limit = static_cast<double>(budget().limit());
    return !tilesOverflow_ && bytes < (tiles_.isRepetitive() ? limit / 8 : limit);
  }

  void checkForChaos() {
    // Most of a soup settles in this many generations. But under a slow kernel, such as that of a rule table,
    // a dense pattern is more often engineered than random.
    const double settling = kernel_->stepsSquares() ? 0 : 2048;
    needsChaosCheck_ = false;
    if (isAuto() && !tiles_.looksOrderly()) chooser_.expectChaos(settling);
  }

  // Before a pattern's first long run, this gives HashLife a head start if the pattern looks orderly.
  void prepareLongRun(const BigInt& left, Deadline clock) {
    constexpr double kLargePattern = 1024;  // blocks
    if (algorithm_ == Algorithm::Tiles || tiles_.isSettled()) return;
    const bool isLarge = tiles_.blockCount() >= kLargePattern;
    // A large tree that shares few blocks may well be an old soup, so only a longer run risks the head start.
    if (isLarge && tiles_.sharing() < 2 && left.toDouble() < 8 * Chooser::kLongRun) return;
    awaitsLongRun_ = false;
    if (!tiles_.looksOrderly()) return;
    if (isLarge) leaps_.startLong(left);
    if (!isAuto()) return;
    // The pace is measured, because most of the pattern may be still, and cost tiles nothing.
    if (isLarge && !tiles_.isLoaded() && !tiles_.isRepetitive() && tilesFit()) tiles_.measurePace(clock);
    chooser_.expectOrder(costs_ = tiles_.costs());
  }

  double hashLifeTime(const BigInt& left) {
    if (algorithm_ == Algorithm::HashLife) return kUnlimited;
    if (algorithm_ == Algorithm::Tiles) return tilesFit() ? 0 : kUnlimited;
    if (tiles_.isSettled()) return 0;
    if (chooser_.isInTrial() || !tilesFit()) return chooser_.startTrial();
    Chooser::TileCosts costs = tiles_.costs();
    // With no tiles loaded, HashLife costs no write-back. For a repetitive tree, it even saves loading them.
    if (!tiles_.isLoaded()) costs.switching = tiles_.isRepetitive() ? -costs.switching : 0;
    return chooser_.hashLifeTime(left.toDouble(), costs);
  }

  void runTiles(BigInt& generation, const BigInt& left, Deadline deadline) {
    garbage_.collectIfDue(Store::Memos::Drop);
    if (!tiles_.isLoaded()) leaps_.restart();
    try {
      const BigInt before = generation;
      const double time = tiles_.run(generation, left, deadline);
      chooser_.ranTiles(time, (generation - before).toDouble());
      if (generation != before) isShortOfMemory_ = false;
    } catch (const std::bad_alloc&) {
      tiles_.setPattern(Pattern(pattern()));
      leaps_.dropCaches();
      garbage_.collect(Store::Memos::Drop);
      // A first failure may be due to garbage, which has now been collected, so the tiles get one more try.
      if (!std::exchange(isShortOfMemory_, !isShortOfMemory_)) return;
      // On chaos, HashLife would get only a little further, which is worth the time only in a replay.
      if (!isAuto() || !(tiles_.isRepetitive() || budget().isRaised())) throw;
      tilesOverflow_ = true;
    }
  }

  void runHashLife(BigInt& generation, const BigInt& left, Deadline deadline) {
    const double start = deadline.now();
    const std::optional<LeapScheduler::Leap> leap = tryLeap(left, generation.bit(0), deadline);
    const double time = deadline.now() - start;
    if (leap) {
      tiles_.setPattern(leap->pattern);
      generation += leap->generations;
    }
    if (isAuto() && chooser_.ranHashLife(time, leap ? leap->generations.toDouble() : 0))
      reviewTrial(deadline);
  }

  std::optional<LeapScheduler::Leap> tryLeap(const BigInt& left, bool oddGeneration, Deadline deadline) {
    try {
      return leaps_.leap(pattern(), left, oddGeneration, deadline,
                         isAuto() ? chooser_.leapTime() : kUnlimited);
    } catch (const std::bad_alloc&) {
      leaps_.abandon();
      garbage_.collect(Store::Memos::Drop);
      if (!isAuto() || !tilesFit()) throw;
      chooser_.hashLifeRanOut();
      return std::nullopt;
    }
  }

  void reviewTrial(Deadline clock) {
    if (!chooser_.isFarAhead(costs_)) {
      if (!tilesFit()) return chooser_.review(costs_ = {kUnlimited, 0});
      if (!tiles_.isLoaded() && 1 + tiles_.costs().switching < chooser_.trialLength() / 32)
        tiles_.measurePace(clock);
      costs_ = tiles_.costs();
    }
    chooser_.review(costs_, leaps_.isQuickerThan(costs_.perGeneration));
  }

  std::unique_ptr<AnyKernel> kernel_;
  Algorithm algorithm_;
  TileRunner tiles_;
  LeapScheduler leaps_;
  CollectionSchedule garbage_;
  Chooser chooser_;
  Chooser::TileCosts costs_;  // as last reviewed
  bool awaitsLongRun_ = true;
  bool needsChaosCheck_ = true;
  bool isShortOfMemory_ = false;
  bool tilesOverflow_ = false;
};

}  // namespace

std::unique_ptr<Stepper> makeUnboundedStepper(std::unique_ptr<AnyKernel> kernel, const Pattern& pattern,
                                              Algorithm algorithm) {
  return std::make_unique<UnboundedStepper>(std::move(kernel), pattern, algorithm);
}

}  // namespace vivarium
