#include "stepping/chooser.hpp"

#include <algorithm>

namespace vivarium {
namespace {

// The debt may reach this share of the time spent, plus an advance on the time still to come.
constexpr double kShareOfPast = 0.05;
constexpr double kShareOfFuture = 0.03;
constexpr double kLargestAdvance = 150;

constexpr double kLongestStintAfterEdit = 16;

}  // namespace

double Chooser::hashLifeTime(double generationsLeft, const TileCosts& costs) {
  if (!inStint_) {
    const double advance = std::min(kShareOfFuture * generationsLeft * costs.perGeneration, kLargestAdvance);
    if (debt_ + stint_ + costs.switching > kShareOfPast * spent_ + advance) return 0;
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
  stintTime_ += time;
  stintGenerations_ += generations;
  return stintTime_ >= stint_;
}

void Chooser::review(const TileCosts& costs) {
  const double loss = stintTime_ - (stintGenerations_ > 0 ? stintGenerations_ * costs.perGeneration : 0);
  inStint_ = loss < costs.switching;
  debt_ = std::max(0.0, debt_ + loss);
  stint_ *= 2;
  stintTime_ = stintGenerations_ = 0;
}

void Chooser::forfeit() {
  inStint_ = false;
  debt_ += stintTime_ + kLargestAdvance;
  stintTime_ = stintGenerations_ = 0;
}

void Chooser::doubt() {
  stint_ = std::min(stint_, kLongestStintAfterEdit);
  spent_ = std::min(spent_, (debt_ + 2 * kLongestStintAfterEdit) / kShareOfPast);
  if (stintTime_ >= stint_) stintTime_ = stintGenerations_ = 0;
}

}  // namespace vivarium
