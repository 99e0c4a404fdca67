// The time at which long work must return to its caller, which can resume the work later.
#pragma once

#include <algorithm>
#include <limits>

namespace vivarium {

// Gives the time in milliseconds. Tests set their own, so that what depends on time is repeatable.
using Clock = double (*)();

double steadyClock();

// This is thrown to leave deep work early, when that work can be taken up again.
struct Interrupted {};

class Deadline {
 public:
  static Deadline never(Clock clock = steadyClock) { return {kNever, clock}; }
  static Deadline in(double milliseconds, Clock clock = steadyClock) {
    return {clock() + milliseconds, clock};
  }

  double now() const { return clock_(); }
  bool hasPassed() const { return time_ < kNever && now() >= time_; }
  // Gives the earlier of this deadline and the time `milliseconds` from now.
  Deadline within(double milliseconds) const { return {std::min(time_, now() + milliseconds), clock_}; }
  Deadline withoutLimit() const { return never(clock_); }

 private:
  static constexpr double kNever = std::numeric_limits<double>::infinity();
  Deadline(double time, Clock clock) : time_(time), clock_(clock) {}

  double time_;
  Clock clock_;
};

}  // namespace vivarium
