#include "stepping/chooser.hpp"

#include <algorithm>

namespace vivarium {
namespace {

// The time lost may reach a share of the run. The run includes the time still to come, up to a horizon: this
// many milliseconds or generations, whichever is longer, as HashLife takes longer to learn a large pattern.
constexpr double kHorizon = 4000;
constexpr double kHorizonGenerations = 1 << 20;
// On chaos, HashLife stays below a third of the tiles' pace. Above that it is usually warming up, so it may
// lose a larger share of the run, and more milliseconds of grace, which are too few to notice.
constexpr double kPromisingPace = 0.35;
constexpr double kShare = 0.04;
constexpr double kGrace = 8;
constexpr double kPromisingShare = 0.16;
constexpr double kPromisingGrace = 30;
// A first pass over an orderly pattern costs HashLife about as much as this many generations cost tiles.
constexpr double kWarmUpGenerations = 2048;
constexpr double kShortestWarmUp = 1000;
constexpr double kLongestWarmUp = 60'000;

// The lead is at most this multiple of the run so far. A pattern that turns chaotic soon uses that up.
constexpr double kLargestLead = 8;

constexpr double kLongestTrialAfterEdit = 16;

}  // namespace

double Chooser::hashLifeTime(double generationsLeft, const TileCosts& costs) {
  if (!inTrial_) {
    const bool isWarmingUp = warmUpLeft_ > 0 && generationsLeft >= kLongRun;
    // A young soup soon costs far less than it does now, so time to come counts only in a long run.
    const double toCome =
        (isWarmingUp ? generationsLeft : std::max(0.0, generationsLeft - kLongRun)) * costs.perGeneration;
    const double horizon =
        isWarmingUp ? kHorizon + (warmUpLeft_ + lostTime_) / kPromisingShare
                    : std::min(std::max(kHorizon, kHorizonGenerations * costs.perGeneration), 32 * spent_);
    const double run = spent_ + std::min(toCome, horizon);
    double allowed = isPromising_ || isWarmingUp ? kPromisingShare * run + kPromisingGrace
                                                 : kShare * run + std::min(run / 4, kGrace);
    if (settlingLeft_ && (*settlingLeft_ > 0 || generationsLeft < kLongRun)) allowed = kShare * spent_;
    if (lostTime_ + trialLength_ + costs.switching > allowed) return 0;
  }
  return startTrial();
}

double Chooser::startTrial() {
  inTrial_ = true;
  return trialLength_ - trialTime_;
}

double Chooser::leapTime() const { return std::max({trialLength_, lead_, warmUpLeft_ / 8}) / 2; }

double Chooser::tileTime() const { return std::clamp(spent_ / 8, 1.0, 50.0); }

void Chooser::ranTiles(double time, double generations) {
  spent_ += time;
  if (settlingLeft_) *settlingLeft_ -= generations;
}

bool Chooser::ranHashLife(double time, double generations) {
  spent_ += time;
  warmUpLeft_ -= time;
  trialTime_ += time;
  trialGenerations_ += generations;
  if (settlingLeft_) *settlingLeft_ -= generations;
  return trialTime_ >= trialLength_;
}

void Chooser::review(const TileCosts& costs, bool leapCanWin) {
  const double loss = trialTime_ - (trialGenerations_ > 0 ? trialGenerations_ * costs.perGeneration : 0);
  lead_ = std::clamp(lead_ - loss, 0.0, kLargestLead * spent_);
  inTrial_ = loss < costs.switching || (leapCanWin && lead_ > 0);
  if (!inTrial_) lead_ = 0;
  isPromising_ = loss < (1 - kPromisingPace) * trialTime_;
  lostTime_ = std::max(0.0, lostTime_ + loss);
  trialLength_ *= 1.5;
  trialTime_ = trialGenerations_ = 0;
}

void Chooser::expectOrder(const TileCosts& costs) {
  warmUpLeft_ = std::clamp(kWarmUpGenerations * costs.perGeneration, kShortestWarmUp, kLongestWarmUp);
}

void Chooser::hashLifeRanOut() {
  inTrial_ = isPromising_ = false;
  warmUpLeft_ = lead_ = 0;
  lostTime_ += trialTime_ + std::max(kShare * kHorizon, spent_);
  trialTime_ = trialGenerations_ = 0;
}

void Chooser::patternChanged() {
  settlingLeft_.reset();
  warmUpLeft_ = lead_ = 0;
  trialLength_ = std::min(trialLength_, kLongestTrialAfterEdit);
  spent_ = std::min(spent_, (lostTime_ + 2 * kLongestTrialAfterEdit) / kShare);
  if (trialTime_ >= trialLength_) trialTime_ = trialGenerations_ = 0;
}

}  // namespace vivarium
