#include "tree/soup.hpp"

#include <random>

#include "tree/builder.hpp"

namespace vivarium {

Pattern soup(const std::shared_ptr<Store>& store, const Box& box, double density, std::span<const Code> codes,
             uint64_t seed) {
  std::mt19937_64 random(seed);
  const auto threshold = static_cast<uint64_t>(density * 0x1p32);
  const Offset last = toOffset(box.max - box.min);
  PatternBuilder builder(store);
  for (int64_t z = 0; z <= last[2]; ++z) {
    for (int64_t y = 0; y <= last[1]; ++y) {
      for (int64_t x = 0; x <= last[0]; ++x) {
        const uint64_t draw = random();
        if (draw >> 32 < threshold) builder.add({x, y, z}, codes[static_cast<uint32_t>(draw) % codes.size()]);
      }
    }
  }
  return builder.finish(box.min);
}

}  // namespace vivarium
