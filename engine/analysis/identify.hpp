// Identifies a still life, an oscillator or a spaceship, by running a pattern until it comes back to itself.
#pragma once

#include <string>

#include "automaton/automaton.hpp"
#include "base/deadline.hpp"
#include "tree/pattern.hpp"

namespace vivarium {

struct Identity {
  static constexpr std::string_view kEmpty = "empty";
  static constexpr std::string_view kStillLife = "still life";
  static constexpr std::string_view kOscillator = "oscillator";
  static constexpr std::string_view kSpaceship = "spaceship";
  static constexpr std::string_view kUnknown = "unknown";

  std::string_view kind = kUnknown;
  int period = 0;
  Offset displacement{};
  // Each of these two is empty where it does not apply.
  std::string speed;
  std::string apgcode;
};

// A large pattern is followed for fewer than `maxPeriod` generations, so that the work stays bounded.
Identity identify(const Automaton& rule, const Pattern& pattern, bool oddGeneration, int maxPeriod,
                  Deadline deadline);

}  // namespace vivarium
