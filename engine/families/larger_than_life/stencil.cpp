#include "families/larger_than_life/stencil.hpp"

namespace vivarium::ltl {
namespace {

// A shorter stretch of equal weights is cheaper to look up entry by entry than in a table of its own.
constexpr int kShortestStretch = 4;
// The weights get a margin of zeros, because taking differences spreads them left and up, and because the
// search along a stretch must meet a zero before it leaves the array.
constexpr int kMargin = 3;

}  // namespace

Stencil stencilOf(const Rule& rule, bool isUpsideDown, Budget& budget) {
  // Gaussian weights rise and fall in straight lines, which take one more difference along each axis.
  const bool isGaussian = rule.shape == 'g';
  Stencil stencil{.sumsAcross = isGaussian          ? 2
                                : rule.shape == 'w' ? 0
                                                    : 1,
                  .sumsDown = isGaussian,
                  .extraMiddle = rule.isWeighted() || rule.shape == 'b' ? 0 : 1};
  const int left = rule.reach() + kMargin;
  const int top = rule.range + kMargin;
  const int width = left + 1 + rule.reach();
  const int size = width * (2 * top + 1);

  // The 16-bit values may overflow between passes, but the final differences are small and so are exact.
  const Buffer<int16_t> weights(budget, size);
  for (int y = -rule.range; y <= rule.range; ++y) {
    for (int x = -rule.reach(); x <= rule.reach(); ++x)
      weights[(top + y) * width + left + x] = static_cast<int16_t>(rule.weightAt(x, isUpsideDown ? -y : y));
  }
  if (stencil.extraMiddle != 0) weights[top * width + left] = 1;
  const auto takeDifferences = [&](int step) {
    for (int i = 0; i + step < size; ++i) weights[i] = static_cast<int16_t>(weights[i] - weights[i + step]);
  };
  for (int pass = 0; pass < stencil.sumsAcross; ++pass) takeDifferences(1);
  if (stencil.sumsDown) takeDifferences(width);

  for (int start = 0; start < size; ++start) {
    const int weight = weights[start];
    if (weight == 0) continue;
    int longest = 0;
    int slope = 0;
    for (const int across : {0, -1, 1}) {
      int length = 1;
      while (weights[start + length * (width + across)] == weight) ++length;
      if (length <= longest) continue;
      longest = length;
      slope = across;
    }
    const int x = start % width - left;
    const int y = start / width - top;
    if (longest < kShortestStretch) {
      stencil.taps.push_back({Stencil::kBase, x, y, weight});
      continue;
    }
    for (int i = 0; i < longest; ++i) weights[start + i * (width + slope)] = 0;
    const auto table = static_cast<Stencil::Table>(Stencil::kDown + slope);
    stencil.taps.push_back({table, x - slope, y - 1, -weight});
    stencil.taps.push_back({table, x + slope * (longest - 1), y + longest - 1, weight});
  }
  return stencil;
}

}  // namespace vivarium::ltl
