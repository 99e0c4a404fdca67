// The steppers that run any kernel, with tiles and HashLife, on infinite and on bounded grids.
#pragma once

#include "automaton/stepper.hpp"
#include "automaton/topology.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

std::unique_ptr<Stepper> makeUnboundedStepper(std::unique_ptr<AnyKernel> kernel, const Pattern& pattern,
                                              Algorithm algorithm);

// `inner` is an unbounded stepper that holds the pattern. If the grid has dead edges, the kernel of `inner`
// must treat cells of the code `deadBorder` as always empty. Otherwise `deadBorder` is 0.
std::unique_ptr<Stepper> makeBoundedStepper(std::unique_ptr<Stepper> inner, const Topology& topology,
                                            Code deadBorder, Algorithm algorithm);

}  // namespace vivarium
