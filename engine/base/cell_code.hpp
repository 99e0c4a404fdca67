// A cell as it is stored: one bit from each plane. Only rules know what the bits mean.
#pragma once

#include <cstdint>

namespace vivarium {

using Code = uint16_t;
constexpr int kMaxPlanes = 10;

}  // namespace vivarium
