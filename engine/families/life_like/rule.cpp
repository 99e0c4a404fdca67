#include "families/life_like/rule.hpp"

namespace vivarium {
namespace {

// The rule that gives the same result when every input cell is inverted.
LifeLike withInputInverted(const LifeLike& rule) {
  LifeLike inverted = rule;
  if (rule.table) {
    for (size_t i = 0; i < rule.table->size(); ++i) (*inverted.table)[i] = (*rule.table)[i ^ 511];
    return inverted;
  }
  const int most = rule.neighbourCount();
  inverted.birth = inverted.survival = 0;
  for (int count = 0; count <= most; ++count) {
    inverted.birth |= (rule.survival >> (most - count) & 1) << count;
    inverted.survival |= (rule.birth >> (most - count) & 1) << count;
  }
  return inverted;
}

LifeLike withOutputInverted(LifeLike rule) {
  if (rule.table) {
    rule.table->flip();
    return rule;
  }
  const uint32_t allCounts = (2U << rule.neighbourCount()) - 1;
  rule.birth ^= allCounts;
  rule.survival ^= allCounts;
  return rule;
}

}  // namespace

// It is enough to test two reflections, because they generate all the other reflections and the rotations.
bool LifeLike::isSymmetric() const {
  if (!table) return true;
  const bool isHexagonal = neighbourhood == Neighbourhood::Hexagonal;
  for (int index = 0; index < static_cast<int>(table->size()); ++index) {
    int mirrored = index & kCentreWeight;
    int transposed = mirrored;
    for (const auto& [x, y, z] : neighboursOf(neighbourhood)) {
      if ((index & tableWeight({x, y, 0})) == 0) continue;
      mirrored |= tableWeight({isHexagonal ? y - x : -x, y, 0});
      transposed |= tableWeight({y, x, 0});
    }
    if ((*table)[mirrored] != (*table)[index] || (*table)[transposed] != (*table)[index]) return false;
  }
  return true;
}

LifeLike LifeLike::storedRule(bool oddGeneration) const {
  if (!hasB0()) return *this;
  const LifeLike onLiveBackground = withInputInverted(*this);
  const bool backgroundStaysAlive = onLiveBackground.hasB0();
  if (backgroundStaysAlive) return withOutputInverted(onLiveBackground);
  return oddGeneration ? onLiveBackground : withOutputInverted(*this);
}

}  // namespace vivarium
