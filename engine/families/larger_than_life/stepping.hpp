// The stepper of Larger than Life. It always runs on tiles, because HashLife gains nothing at these ranges.
#pragma once

#include "families/larger_than_life/rule.hpp"

namespace vivarium::ltl {

// At a deadline the stepper may stop within a generation, and the next `advance` resumes from there.
std::unique_ptr<Stepper> makeStepper(std::shared_ptr<const Rule> rule, const Topology& topology,
                                     const Pattern& pattern);

}  // namespace vivarium::ltl
