#include "base/deadline.hpp"

#include <ctime>

namespace vivarium {

// std::chrono::steady_clock reads the same clock, but would link in printf and every system error's text.
double steadyClock() {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) * 1e-6;
}

}  // namespace vivarium
