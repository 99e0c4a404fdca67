// The kernels that makeKernel chooses from. All but the last step the "alive" plane alone.
#pragma once

#include "kernel/kernel.hpp"
#include "rules/rule.hpp"

namespace vivarium {

std::unique_ptr<Kernel<2>> makeFlatKernel(const Rule& rule);
std::unique_ptr<Kernel<2>> makeTableKernel(const RuleTable& table);
std::unique_ptr<Kernel<3>> makeCubeKernel(const Rule& rule);
std::unique_ptr<Kernel<3>> makeWindowKernel(const Rule& rule);

// Adds the planes of Zombies, Colours, Generations, History and a fence to any of the above.
template <int D>
std::unique_ptr<Kernel<D>> makeLayeredKernel(const Rule& rule, std::unique_ptr<Kernel<D>> alive);

}  // namespace vivarium
