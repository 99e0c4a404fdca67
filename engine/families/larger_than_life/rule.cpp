#include "families/larger_than_life/rule.hpp"

#include <algorithm>
#include <cstdlib>

namespace vivarium::ltl {
namespace {

bool isInShape(char shape, int r, int x, int y) {
  const int across = std::abs(x);
  const int down = std::abs(y);
  switch (shape) {
    case 'n':
      return across + down <= r;
    case 'c':
      return x * x + y * y <= r * r + r;
    case '2':
      return x * x + y * y <= r * r;
    case 'b':
      return (across + down) % 2 == 1;
    case 'd':
      return (across + down) % 2 == 0;
    case '+':
      return x == 0 || y == 0;
    case 'x':
      return across == down;
    case '*':
      return x == 0 || y == 0 || across == down;
    case '#':
      return across == 1 || down == 1;
    case 'h':
      return std::abs(x - y) <= r;
    case 'a':
      return x == 0 || y == 0 || x == y;
    case '3':
      return (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
    case 'l':
      return across <= 2 * r - down + (y < 0 ? 1 : 0);
    default:
      return true;
  }
}

Intervals reflected(const Intervals& intervals, int64_t total) {
  Intervals result;
  for (const auto [low, high] : intervals) add(result, {total - high, total - low});
  return result;
}

Intervals complement(const Intervals& intervals, Interval all) {
  Intervals result;
  for (const auto [low, high] : within(intervals, all)) {
    add(result, {all.low, low - 1});
    all.low = high + 1;
  }
  add(result, all);
  return result;
}

}  // namespace

void add(Intervals& intervals, Interval added) {
  if (added.low > added.high) return;
  auto first = intervals.begin();
  while (first != intervals.end() && first->high + 1 < added.low) ++first;
  auto last = first;
  for (; last != intervals.end() && last->low <= added.high + 1; ++last)
    added = {std::min(added.low, last->low), std::max(added.high, last->high)};
  intervals.insert(intervals.erase(first, last), added);
}

bool holds(const Intervals& intervals, int64_t sum) { return !within(intervals, {sum, sum}).empty(); }

Intervals within(const Intervals& intervals, Interval limits, int64_t shift) {
  Intervals result;
  for (const auto [low, high] : intervals)
    add(result, {std::max(low + shift, limits.low), std::min(high + shift, limits.high)});
  return result;
}

int Rule::weightAt(int x, int y) const {
  if (!weights.empty()) return weights[(y + range) * (2 * range + 1) + x + range];
  if (shape == 'g') return (range + 1 - std::abs(x)) * (range + 1 - std::abs(y));
  return (x != 0 || y != 0) && isInShape(shape, range, x, y) ? 1 : 0;
}

void Rule::measure() {
  int heaviest = 0;
  for (int state = 0; state < states; ++state) heaviest = std::max(heaviest, weightOfState(state));
  for (int y = -range; y <= range; ++y) {
    for (int x = -reach(); x <= reach(); ++x) {
      const int64_t weight = weightAt(x, y);
      if (weight != 0 && (x != 0 || y != 0)) ++neighbours;
      totalWeight += weight;
      (weight < 0 ? sums.low : sums.high) += weight * heaviest;
    }
  }
}

bool Rule::isSymmetric() const {
  if (weights.empty()) return shape != '3';
  if (layout != Grid::Layout::Square) return false;
  for (int y = -range; y <= range; ++y) {
    for (int x = -range; x <= range; ++x) {
      if (weightAt(x, y) != weightAt(-x, y) || weightAt(x, y) != weightAt(y, x)) return false;
    }
  }
  return true;
}

Conditions Rule::storedConditions(bool oddGeneration) const {
  if (!hasB0()) return conditions;
  // A cell's sums in a pattern and in the inverse of that pattern add up to this.
  const int64_t both = totalWeight * (weightOfState(0) + weightOfState(1));
  const Conditions onLiveBackground = {reflected(conditions.survival, both),
                                       reflected(conditions.birth, both)};
  const bool backgroundStaysAlive = holds(onLiveBackground.birth, sumWhenEmpty());
  if (!backgroundStaysAlive && oddGeneration)
    return {within(onLiveBackground.birth, sums), within(onLiveBackground.survival, sums)};
  const Conditions& inverted = backgroundStaysAlive ? onLiveBackground : conditions;
  return {complement(inverted.birth, sums), complement(inverted.survival, sums)};
}

}  // namespace vivarium::ltl
