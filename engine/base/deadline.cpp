#include "base/deadline.hpp"

#include <chrono>

namespace vivarium {

double steadyClock() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

}  // namespace vivarium
