// Random cells, the same on every platform for the same seed.
#pragma once

#include <span>

#include "tree/pattern.hpp"

namespace vivarium {

// Each cell of the box is, with probability `density`, one of `codes`. Takes time in step with the box.
Pattern soup(const std::shared_ptr<Store>& store, const Box& box, double density, std::span<const Code> codes,
             uint64_t seed);

}  // namespace vivarium
