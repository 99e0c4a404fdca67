#include "tree/counters.hpp"

#include <bit>

namespace vivarium {
namespace {

// Nodes of fewer than 2^14 cells are quicker to count again than to look up.
bool isWorthRemembering(Shape shape, int level) { return level * shape.dimensions >= 14; }

}  // namespace

BigInt CellCounter::count(const Pattern& pattern) {
  small_.prepareFor(pattern);
  large_.prepareFor(pattern);
  return countLarge(pattern.store(), pattern.level(), pattern.root());
}

uint64_t CellCounter::countSmall(const Store& store, int level, NodeId id) {
  if (id == 0) return 0;
  const Shape shape = store.shape();
  const auto sum = [&] {
    uint64_t total = 0;
    if (level > shape.leafLevel()) {
      for (int i = 0; i < shape.childCount(); ++i)
        total += countSmall(store, level - 1, store.child(level, id, i));
      return total;
    }
    const uint32_t* leaf = store.leafWords(id);
    for (int word = 0; word < shape.planeWords(); word += 2) {
      uint64_t cells = 0;
      for (int plane = 0; plane < shape.planes; ++plane) {
        if ((mask_ >> plane & 1) != 0) cells |= wordPair(leaf + plane * shape.planeWords() + word);
      }
      total += std::popcount(cells);
    }
    return total;
  };
  return isWorthRemembering(shape, level) ? small_.remember(level, id, sum) : sum();
}

BigInt CellCounter::countLarge(const Store& store, int level, NodeId id) {
  if (id == 0 || level * store.shape().dimensions < 63)
    return static_cast<int64_t>(countSmall(store, level, id));
  return large_.remember(level, id, [&] {
    BigInt total;
    for (const NodeId child : store.children(level, id)) total += countLarge(store, level - 1, child);
    return total;
  });
}

std::vector<double> StateCounter::count(const Pattern& pattern) {
  known_.prepareFor(pattern);
  std::vector<double> totals(codes_.size());
  add(pattern.store(), pattern.level(), pattern.root(), totals);
  return totals;
}

void StateCounter::add(const Store& store, int level, NodeId id, std::vector<double>& totals) {
  if (id == 0) return;
  const Shape shape = store.shape();
  if (level == shape.leafLevel()) {
    const uint32_t* leaf = store.leafWords(id);
    for (size_t i = 0; i < codes_.size(); ++i) {
      int count = 0;
      for (int word = 0; codes_[i] != 0 && word < shape.planeWords(); word += 2) {
        uint64_t matching = ~uint64_t{0};
        for (int plane = 0; plane < shape.planes; ++plane) {
          matching &=
              wordPair(leaf + plane * shape.planeWords() + word) ^ (uint64_t{codes_[i] >> plane & 1U} - 1);
        }
        count += std::popcount(matching);
      }
      totals[i] += count;
    }
    return;
  }
  const auto addChildren = [&](std::vector<double>& sums) {
    for (int i = 0; i < shape.childCount(); ++i) add(store, level - 1, store.child(level, id, i), sums);
  };
  if (!isWorthRemembering(shape, level)) {
    addChildren(totals);
    return;
  }
  const std::vector<double>& sums = known_.remember(level, id, [&] {
    std::vector<double> fresh(codes_.size());
    addChildren(fresh);
    return fresh;
  });
  for (size_t i = 0; i < sums.size(); ++i) totals[i] += sums[i];
}

}  // namespace vivarium
