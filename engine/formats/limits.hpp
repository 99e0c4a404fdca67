// The limits on what a file may hold. Writers keep to them too, so whatever is saved can be opened.
#pragma once

#include <cstddef>
#include <cstdint>

namespace vivarium {

constexpr size_t kMaxTextBytes = size_t{256} << 20;
// This applies to every format but Macrocell, which does not list cells one by one.
constexpr int64_t kMaxListedCells = 250'000'000;
// Cells less than 2^kNearBits apart are handled as plain 64-bit offsets.
constexpr int kNearBits = 56;

}  // namespace vivarium
