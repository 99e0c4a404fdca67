// The steppers that run any kernel.
#pragma once

#include "automaton/stepper.hpp"
#include "automaton/topology.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

std::unique_ptr<Stepper> makeUnboundedStepper(std::unique_ptr<AnyKernel> kernel, const Pattern& pattern,
                                              Algorithm algorithm);

// `inner` is unbounded, and holds the pattern. For a plane, its kernel keeps cells of the code `deadBorder`
// empty.
std::unique_ptr<Stepper> makeBoundedStepper(std::unique_ptr<Stepper> inner, const Topology& topology,
                                            Code deadBorder, Algorithm algorithm);

}  // namespace vivarium
