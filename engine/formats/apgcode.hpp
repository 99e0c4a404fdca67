// apgcode: a prefix such as `xq4_`, then the cells in extended Wechsler form.
//
// The pattern is cut into strips five rows high. Each column of a strip is one digit in base 32, with
// the top row as its lowest bit; w, x and y stand for runs of empty columns, and z starts a new strip.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/geometry.hpp"

namespace vivarium {

// Encodes the cells as they are oriented, without a prefix. The code starts at the top left of the box around
// the cells and any `corner`.
std::string wechslerCode(std::span<const Offset> cells, const std::optional<Offset>& corner = std::nullopt);

}  // namespace vivarium
