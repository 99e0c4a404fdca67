// The kernel layer of Colours. It adds three planes, which hold the colour of a live cell.
#pragma once

#include "automaton/grid.hpp"
#include "kernel/layer.hpp"

namespace vivarium {

constexpr int kColourPlanes = 3;

// `birth` has a bit for each count that gives birth, or is 0 if counts do not decide.
std::unique_ptr<AnyKernel> withColoursLayer(std::unique_ptr<AnyKernel> kernel, const Grid& grid,
                                            uint32_t birth);

}  // namespace vivarium
