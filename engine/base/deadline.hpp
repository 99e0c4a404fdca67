// When long work must hand control back.
#pragma once

#include <algorithm>
#include <chrono>
#include <limits>

namespace vivarium {

// Milliseconds on a steady clock.
inline double now() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

class Deadline {
 public:
  static Deadline never() { return Deadline(std::numeric_limits<double>::infinity()); }
  static Deadline in(double milliseconds) { return Deadline(now() + milliseconds); }

  bool hasPassed() const { return time_ < std::numeric_limits<double>::infinity() && now() >= time_; }
  // This deadline, or one `milliseconds` from now if that comes first.
  Deadline within(double milliseconds) const { return Deadline(std::min(time_, now() + milliseconds)); }

 private:
  explicit Deadline(double time) : time_(time) {}
  double time_;
};

}  // namespace vivarium
