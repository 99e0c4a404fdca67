#include "stepping/chooser.hpp"

#include <algorithm>

namespace vivarium {
namespace {

// The debt may reach a share of the run, counting no more than this of the time still to come.
constexpr double kHorizon = 4000;
// On chaos HashLife stays below a fifth of the tiles' pace. Above that it is usually warming up, so it
// gets a larger share, and some milliseconds that nobody will notice.
constexpr double kPromisingPace = 0.22;
constexpr double kShare = 0.04;
constexpr double kGrace = 8;
constexpr double kPromisingShare = 0.25;
constexpr double kPromisingGrace = 30;
constexpr double kLongRun = 4096;  // generations

constexpr double kLongestStintAfterEdit = 16;

}  // namespace

double Chooser::hashLifeTime(double generationsLeft, const TileCosts& costs) {
  if (!inStint_) {
    const double run = spent_ + std::min(generationsLeft * costs.perGeneration, kHorizon);
    const bool isPromising = isPromising_ || (patience_ > 0 && generationsLeft >= kLongRun);
    const double allowed =
        isPromising ? kPromisingShare * run + kPromisingGrace : kShare * run + std::min(run / 4, kGrace);
    if (debt_ + stint_ + costs.switching > allowed) return 0;
  }
  return insist();
}

double Chooser::insist() {
  inStint_ = true;
  return stint_ - stintTime_;
}

double Chooser::tileTime() const { return std::clamp(spent_ / 8, 1.0, 50.0); }

bool Chooser::ranHashLife(double time, double generations) {
  spent_ += time;
  patience_ -= time;
  stintTime_ += time;
  stintGenerations_ += generations;
  return stintTime_ >= stint_;
}

void Chooser::review(const TileCosts& costs) {
  const double loss = stintTime_ - (stintGenerations_ > 0 ? stintGenerations_ * costs.perGeneration : 0);
  inStint_ = loss < costs.switching;
  isPromising_ = loss < (1 - kPromisingPace) * stintTime_;
  debt_ = std::max(0.0, debt_ + loss);
  stint_ *= 1.5;
  stintTime_ = stintGenerations_ = 0;
}

void Chooser::forfeit() {
  inStint_ = isPromising_ = false;
  patience_ = 0;
  debt_ += stintTime_ + kShare * kHorizon;
  stintTime_ = stintGenerations_ = 0;
}

void Chooser::doubt() {
  patience_ = 0;
  stint_ = std::min(stint_, kLongestStintAfterEdit);
  spent_ = std::min(spent_, (debt_ + 2 * kLongestStintAfterEdit) / kShare);
  if (stintTime_ >= stint_) stintTime_ = stintGenerations_ = 0;
}

}  // namespace vivarium
