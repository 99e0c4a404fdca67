// Fills a box with random cells. A seed gives the same cells on every platform.
#pragma once

#include <span>

#include "tree/pattern.hpp"

namespace vivarium {

// Each cell of the box is, with probability `density`, one of `codes`. The time grows with the box's volume.
Pattern soup(const std::shared_ptr<Store>& store, const Box& box, double density, std::span<const Code> codes,
             uint64_t seed);

}  // namespace vivarium
