// Whether a pattern comes back to itself, when, and where.
#pragma once

#include <string>

#include "base/deadline.hpp"
#include "rules/rule.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct Identity {
  enum class Kind : uint8_t { Empty, StillLife, Oscillator, Spaceship, Unknown };
  Kind kind = Kind::Unknown;
  int period = 0;
  Offset displacement{};
  // Each is empty where it does not apply.
  std::string speed;
  std::string apgcode;
};

// A large pattern is followed for fewer than `maxPeriod` generations, so that the work stays bounded.
Identity identify(const Rule& rule, const Pattern& pattern, bool oddGeneration, int maxPeriod,
                  Deadline deadline);

}  // namespace vivarium
