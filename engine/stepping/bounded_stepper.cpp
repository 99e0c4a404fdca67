// Runs a bounded grid on an infinite one. The pattern is surrounded by a dead border, or by a margin of
// copies of itself, which stays valid for some generations. The result is cropped when it is read.
#include <algorithm>
#include <utility>

#include "stepping/chooser.hpp"
#include "stepping/cycle_skipper.hpp"
#include "stepping/kernel_steppers.hpp"
#include "stepping/margins.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr int64_t kLeastBorderReach = 4096;
constexpr int kFirstWideMarginBits = 16;
// A wide margin has a copy of each node for each offset that the side can give it.
constexpr double kMostWideMarginNodes = 1 << 18;
constexpr double kGenerationsToKnowThePace = 1024;

class BoundedStepper final : public Stepper {
 public:
  BoundedStepper(std::unique_ptr<Stepper> inner, const Topology& topology, Code deadBorder,
                 Algorithm algorithm)
      : topology_(topology),
        deadBorder_(deadBorder),
        algorithm_(algorithm),
        inner_(std::move(inner)),
        cropped_(inner_->pattern()),
        cycles_(topology) {}

  const Pattern& pattern() override {
    if (!cropped_) {
      const Pattern& whole = inner_->pattern();
      const Budget::LimitSuspension onlyTheEdges(whole.store().budget());
      cropped_ = inside(whole, topology_.space()).shrunk();
    }
    return *cropped_;
  }

  void setPattern(const Pattern& pattern) override {
    inner_->setPattern(pattern);
    cropped_ = pattern;
    validFor_ = 0;
    cycles_.forget();
    chooser_ = {};
    narrowTime_ = narrowGenerations_ = 0;
    wideMarginBits_ = kFirstWideMarginBits;
  }

  std::optional<uint64_t> quickCount(Code /*mask*/) const override { return std::nullopt; }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    while (generation < target) {
      const double wideTime = timeForWideMargin(target - generation);
      if (std::exchange(isWide_, wideTime > 0) != (wideTime > 0)) validFor_ = 0;
      const double start = deadline.now();
      const BigInt before = generation;
      try {
        if (validFor_.isZero()) surround(generation, target);
        run(generation, target, isWide_ ? deadline.within(wideTime) : deadline);
      } catch (const std::bad_alloc&) {
        validFor_ = 0;
        if (!isWide_) throw;
        chooser_.hashLifeRanOut();
      }
      notePace(deadline.now() - start, (generation - before).toDouble());
      if (deadline.hasPassed()) return;
    }
  }

 private:
  void surround(BigInt& generation, const BigInt& target) {
    retryAfterCollecting(pattern().store(), [&] {
      Pattern cells = pattern();
      cycles_.skip(cells, generation, target);
      cropped_ = cells;
      inner_->setPattern(surrounded(cells, target - generation));
    });
  }

  // Gives the cells with their dead border or margin, and sets `validFor_`.
  Pattern surrounded(const Pattern& cells, const BigInt& wanted) {
    const std::optional<Box> bounds = boundsOf(cells);
    validFor_ = bounds ? distanceToEdges(*bounds, topology_) : wanted;
    if (!bounds) return cells;
    if (deadBorder_ != 0) {
      // Tiles spend time on every cell of a dead border, so the border stays short when they must be used.
      const BigInt longest = algorithm_ == Algorithm::Tiles ? 0 : wanted;
      validFor_ = borderReach_ = std::min(borderReach_ << 1, std::max(longest, BigInt(kLeastBorderReach)));
      return withBorderCells(cells, topology_, deadBorder_, validFor_);
    }
    const BigInt margin = isWide_ ? std::min(wanted, BigInt::powerOfTwo(wideMarginBits_)) : narrowMargin();
    if (validFor_ >= margin) return cells;
    validFor_ = margin;
    return withMargin(cells, topology_, margin);
  }

  void run(BigInt& generation, const BigInt& target, Deadline deadline) {
    const BigInt start = generation;
    cropped_.reset();
    inner_->advance(generation, std::min(target, start + validFor_), deadline);
    validFor_ -= generation - start;
    if (isWide_ && validFor_.isZero()) wideMarginBits_ = std::min(2 * wideMarginBits_, kLimitBits);
  }

  // This margin is wide enough to repay the copying, and narrow enough not to multiply the area.
  int64_t narrowMargin() const {
    if (!topology_.hasUnturnedCopies()) return 1;
    const auto [width, height] = topology_.sides;
    const int64_t side = std::min(width > 0 ? width : height, height > 0 ? height : width);
    return std::min(4 * side, std::clamp<int64_t>(side / 256 * 32, 32, 128));
  }

  // A pattern on a cylinder may never repeat, so skipping cycles is not enough. But with a margin as wide as
  // the run is long, HashLife can leap over it. A Chooser gives the wide margin trials against the narrow
  // one, as it gives HashLife trials against tiles. This returns the time for the wide margin, or 0.
  double timeForWideMargin(const BigInt& left) {
    const auto [width, height] = topology_.sides;
    const bool isCylinder = topology_.isJoined() && (width == 0 || height == 0);
    if (!isCylinder || algorithm_ == Algorithm::Tiles || narrowGenerations_ < kGenerationsToKnowThePace)
      return 0;
    if (chooser_.isInTrial()) return chooser_.startTrial();
    if (left < CycleSkipper::kLeastRun || !(isWide_ || validFor_.isZero())) return 0;
    const double leaves = countNodes(pattern(), pattern().shape().leafLevel());
    if (leaves * static_cast<double>(width + height) > kMostWideMarginNodes) return 0;
    return chooser_.hashLifeTime(left.toDouble(), narrowCosts());
  }

  Chooser::TileCosts narrowCosts() const { return {narrowTime_ / narrowGenerations_, 0}; }

  void notePace(double time, double generations) {
    if (isWide_) {
      if (chooser_.ranHashLife(time, generations)) chooser_.review(narrowCosts());
      return;
    }
    chooser_.ranTiles(time, generations);
    narrowTime_ += time;
    narrowGenerations_ += generations;
  }

  Topology topology_;
  Code deadBorder_;
  Algorithm algorithm_;
  std::unique_ptr<Stepper> inner_;
  std::optional<Pattern> cropped_;
  BigInt validFor_;  // generations until the dead border or margin must be renewed
  BigInt borderReach_ = kLeastBorderReach;
  CycleSkipper cycles_;

  Chooser chooser_;
  bool isWide_ = false;
  int wideMarginBits_ = kFirstWideMarginBits;
  double narrowTime_ = 0;
  double narrowGenerations_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> makeBoundedStepper(std::unique_ptr<Stepper> inner, const Topology& topology,
                                            Code deadBorder, Algorithm algorithm) {
  return std::make_unique<BoundedStepper>(std::move(inner), topology, deadBorder, algorithm);
}

}  // namespace vivarium
