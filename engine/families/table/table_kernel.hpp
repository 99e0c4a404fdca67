// The kernel for any table or tree under which empty space stays empty.
#pragma once

#include "families/table/lookup.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

std::unique_ptr<AnyKernel> makeTableKernel(std::shared_ptr<const Lookup> lookup);

}  // namespace vivarium
