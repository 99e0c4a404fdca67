// Finds periods in a list of populations. They only suggest when to try a proof, and with what period.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace vivarium {

enum class Trend : uint8_t { Level, Linear };

// Gives the least period with which the last values repeat (Level) or grow by steps that repeat (Linear), or
// 0 if there is none. The period must have held for `least` values, and for two periods.
inline int periodOf(std::span<const int32_t> values, Trend trend, int least) {
  const int count = static_cast<int>(values.size());
  const int order = trend == Trend::Level ? 1 : 2;
  for (int period = 1;; ++period) {
    const int first = count - std::max(least, 2 * period);
    if (first < order * period) return 0;
    const auto rise = [&](int at) { return values[at] - values[at - period]; };
    int at = count - 1;
    while (at >= first && rise(at) == (trend == Trend::Level ? 0 : rise(at - period))) --at;
    if (at < first) return period;
  }
}

}  // namespace vivarium
