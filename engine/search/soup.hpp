// Generates the same 16×16 soups as apgsearch, so that the results of a census can be compared with its own.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vivarium {

// A soup is 16 rows of 16 cells, with the lowest bit on the left.
using Soup = std::array<uint16_t, 16>;

// The soup is the SHA-256 of the seed followed by the number in decimal. Each two bytes of the digest are a
// row, with the top bit on the left.
Soup soupOf(std::string_view seed, uint64_t number);

}  // namespace vivarium
