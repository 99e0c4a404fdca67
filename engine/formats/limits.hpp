// What a file may hold. Writers keep to the same limits, so whatever is saved can be opened.
#pragma once

#include <cstddef>
#include <cstdint>

namespace vivarium {

constexpr size_t kMaxTextBytes = size_t{256} << 20;
// In any format but Macrocell, which never lists its cells.
constexpr int64_t kMaxListedCells = 250'000'000;
// Cells closer together than this are handled as plain 64-bit offsets.
constexpr int kNearBits = 56;

}  // namespace vivarium
