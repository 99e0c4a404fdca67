#include "stepping/leap_scheduler.hpp"

#include <utility>

namespace vivarium {

std::optional<LeapScheduler::Leap> LeapScheduler::leap(const Pattern& pattern, const BigInt& left,
                                                       bool oddGeneration, Deadline deadline,
                                                       double longestTime) {
  // Short leaps come first, while the pattern is small. Those below a full leap are costly, and come last.
  int exponent = std::min(shortestFullLeap(), left.bitLength() - 1);
  while (exponent < longestLeap_ && !left.bit(exponent)) ++exponent;
  if (std::exchange(exponent_, exponent) != exponent) leapTime_ = 0;

  if (!hashLife_) hashLife_ = HashLife::start(pattern.sharedStore(), kernel_);
  const double start = deadline.now();
  const std::optional<Pattern> next = hashLife_->leap(pattern, exponent, oddGeneration, deadline);
  leapTime_ += deadline.now() - start;
  if (!next) return std::nullopt;
  if (exponent == longestLeap_ && leapTime_ < longestTime) ++longestLeap_;
  leapTime_ = 0;
  return Leap{*next, BigInt::powerOfTwo(exponent)};
}

bool LeapScheduler::isQuickerThan(double timePerGeneration) const {
  return leapTime_ > 0 && leapTime_ < BigInt::powerOfTwo(exponent_).toDouble() * timePerGeneration;
}

// The first leap is at most a sixteenth of the run, so that HashLife's pace is still known early.
void LeapScheduler::startLong(const BigInt& left) {
  constexpr int kLongestFirstLeap = 12;
  longestLeap_ = std::max(longestLeap_, std::min(left.bitLength() - 5, kLongestFirstLeap));
}

void LeapScheduler::abandon() {
  leapTime_ = 0;
  if (hashLife_) hashLife_->abandon();
}

void LeapScheduler::restart() {
  abandon();
  longestLeap_ = shortestFullLeap();
}

}  // namespace vivarium
