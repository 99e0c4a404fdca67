#include "families/larger_than_life/stepping.hpp"

#include "families/generations/generations.hpp"
#include "families/larger_than_life/gaps.hpp"
#include "families/larger_than_life/tiles.hpp"
#include "stepping/collection_schedule.hpp"
#include "stepping/cycle_skipper.hpp"

namespace vivarium::ltl {
namespace {

constexpr double kWorkBetweenClockReadings = 1 << 17;
// The search for a cycle cannot be interrupted, and costs about this many units of work for each cell.
constexpr double kCycleSearchWorkPerCell = 200;
constexpr uint64_t kMostCellsForCycleSearch = 1 << 20;

class LargerThanLifeStepper final : public Stepper {
 public:
  LargerThanLifeStepper(std::shared_ptr<const Rule> rule, const Topology& topology, const Pattern& pattern)
      : rule_(std::move(rule)),
        topology_(topology),
        populationMask_(generationsStates(rule_->states).populationMask),
        pattern_(pattern),
        collections_(pattern.store()),
        cycles_(topology) {}

  const Pattern& pattern() override {
    if (isStale_) {
      const Budget::LimitSuspension suspension(pattern_.store().budget());
      pattern_ = gaps_ ? gaps_->open(tiles_->pattern()) : tiles_->pattern();
      isStale_ = false;
    }
    return pattern_;
  }

  void setPattern(const Pattern& pattern) override {
    restartFrom(pattern);
    // The board calls this to reclaim memory when it has run out, so large windows are freed too.
    while (!windows_.empty() &&
           windows_.back()->bytes() > pattern.store().budget().available() / windows_.size())
      windows_.pop_back();
    cycles_.forget();
    searchInterval_ = 2;
    sinceSearch_ = 0;
  }

  std::optional<uint64_t> quickCount(Code mask) const override {
    if (!isStale_ || (mask & populationMask_) != populationMask_) return std::nullopt;
    return tiles_->population();
  }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    for (std::optional<BigInt> failedAt;;) {
      try {
        // The generation that ran out of memory is retried on one thread, which needs only one window.
        const bool isRetry = failedAt == generation && generation < target;
        const threads::Limit limit(isRetry ? 1 : threads::allowed());
        run(generation, isRetry ? generation + 1 : target, deadline);
        if (generation == target || deadline.hasPassed()) return;
      } catch (const std::bad_alloc&) {
        // Freeing the empty tiles, the garbage and other threads' windows may be enough for one more try.
        mustRestart_ = true;
        restartFrom(pattern());
        windows_.clear();
        cycles_.forget();
        collections_.collect(Store::Memos::Drop);
        if (failedAt == generation) throw;
        failedAt = generation;
      }
    }
  }

 private:
  void restartFrom(const Pattern& pattern) {
    pattern_ = pattern;
    tiles_.reset();
    gaps_.reset();
    isStale_ = mustRestart_ = false;
  }

  void loadTiles() {
    if (windows_.empty()) windows_.push_back(std::make_unique<Window>(*rule_, pattern_.store().budget()));
    Pattern cells = pattern_.shrunk();
    if (cells.level() > Tiles::kHighestLevel && !topology_.isBounded()) cells = gaps_.emplace().close(cells);
    tiles_ = std::make_unique<Tiles>(*rule_, topology_, windows_, cells);
    steps_ = 0;
  }

  void run(BigInt& generation, const BigInt& target, Deadline deadline) {
    collections_.collectIfDue(Store::Memos::Keep);
    double readAt = work_;
    while (generation < target) {
      if (mustRestart_) restartFrom(pattern());
      if (!tiles_) loadTiles();
      if (tiles_->isSettled()) generation += (target - generation) >> 1 << 1;
      if (generation == target) return;
      if (tiles_->stepSome(generation.bit(0), work_)) {
        generation += 1;
        isStale_ = true;
        mustRestart_ = tiles_->hasSpread() || (gaps_ && ++steps_ >= Gaps::kSafeDistance / rule_->reach());
        if (mustRestart_) collections_.collectIfDue(Store::Memos::Keep);
        if (++sinceSearch_ == searchInterval_) skipCycles(generation, target);
      }
      if (work_ - readAt < kWorkBetweenClockReadings) continue;
      if (deadline.hasPassed()) return;
      readAt = work_;
    }
  }

  // A cycle is only found by sampling at regular intervals. The interval doubles until stepping costs more
  // than the search does.
  void skipCycles(BigInt& generation, const BigInt& target) {
    const double work = work_ - std::exchange(workAtSearch_, work_);
    sinceSearch_ = 0;
    if (target - generation < CycleSkipper::kLeastRun || tiles_->isSettled()) return;
    const uint64_t population = tiles_->population();
    if (population > kMostCellsForCycleSearch) return;
    if (work < kCycleSearchWorkPerCell * static_cast<double>(population)) {
      searchInterval_ *= 2;
      return;
    }
    Pattern cells = pattern();
    BigInt reached = generation;
    cycles_.skip(cells, reached, target);
    if (reached != generation) restartFrom(cells);
    generation = std::move(reached);
    collections_.collectIfDue(Store::Memos::Keep);
  }

  std::shared_ptr<const Rule> rule_;
  Topology topology_;
  Code populationMask_;
  Pattern pattern_;
  bool isStale_ = false;  // Whether the tiles hold a later generation than `pattern_`.
  bool mustRestart_ = false;
  CollectionSchedule collections_;

  Windows windows_;
  double work_ = 0;  // An estimate of the time spent so far, as in Window::workFor.
  std::unique_ptr<Tiles> tiles_;
  std::optional<Gaps> gaps_;
  int64_t steps_ = 0;  // Generations since the gaps were closed.

  CycleSkipper cycles_;
  int64_t searchInterval_ = 2;
  int64_t sinceSearch_ = 0;
  double workAtSearch_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> makeStepper(std::shared_ptr<const Rule> rule, const Topology& topology,
                                     const Pattern& pattern) {
  return std::make_unique<LargerThanLifeStepper>(std::move(rule), topology, pattern);
}

}  // namespace vivarium::ltl
