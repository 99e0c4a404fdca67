// Larger than Life cell by cell, from its definition. It shares nothing with the engine.
#pragma once

#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "support/reference.hpp"

namespace reference {

struct LargerRule {
  int range = 1;
  int states = 2;
  char shape = 'M';
  // For @ and W: the square in reading order, and H or L for another grid.
  std::vector<int> weights;
  std::string grid;
  std::vector<int> stateWeights;
  bool countsMiddle = false;
  // Each interval of counts is a pair of its least and its greatest.
  std::vector<std::pair<int64_t, int64_t>> birth;
  std::vector<std::pair<int64_t, int64_t>> survival;
  // The edges: 'T' for a torus, 'P' for a plane, or 0 for none.
  char edges = 0;
  int width = 0;
  int height = 0;

  int reach() const { return shape == 'L' ? 2 * range : range; }

  int weight(int x, int y) const {
    const int r = range;
    if (shape == '@' || shape == 'W') return weights[(y + r) * (2 * r + 1) + x + r];
    if (shape == 'G') return (r + 1 - std::abs(x)) * (r + 1 - std::abs(y));
    if (x == 0 && y == 0) return 0;
    const bool cross = x == 0 || y == 0;
    const bool saltire = x == y || x == -y;
    const bool isOdd = ((x + y) & 1) != 0;
    const bool isIn = shape == 'M' || (shape == 'N' && std::abs(x) + std::abs(y) <= r) ||
                      (shape == 'C' && x * x + y * y <= r * r + r) ||
                      (shape == '2' && x * x + y * y <= r * r) || (shape == 'B' && isOdd) ||
                      (shape == 'D' && !isOdd) || (shape == '+' && cross) || (shape == 'X' && saltire) ||
                      (shape == '*' && (cross || saltire)) || (shape == '#' && (x * x == 1 || y * y == 1)) ||
                      (shape == 'H' && std::abs(x - y) <= r) || (shape == 'A' && (cross || x == y)) ||
                      (shape == '3' && ((cross && x + y < 0) || (x == y && x > 0))) ||
                      (shape == 'L' && std::abs(x) <= (y >= 0 ? 2 * r - y : 2 * r + 1 + y));
    return isIn ? 1 : 0;
  }

  int worth(int state) const {
    return stateWeights.empty() ? static_cast<int>(state == 1) : stateWeights[state];
  }

  std::string text() const {
    const auto list = [&](const auto& counts) {
      std::string joined;
      for (const auto& [low, high] : counts)
        joined += (joined.empty() ? "" : ",") + std::to_string(low) + (countsMiddle ? ".." : "-") +
                  std::to_string(high);
      return joined;
    };
    const std::string hex = "0123456789abcdef";
    std::string digits;
    if (shape == '@') {
      std::vector<int> bits = weights;
      bits.erase(bits.begin() + std::ssize(bits) / 2);
      for (size_t i = 0; i < bits.size(); i += 4)
        digits += hex[bits[i] * 8 + bits[i + 1] * 4 + bits[i + 2] * 2 + bits[i + 3]];
    } else if (shape == 'W') {
      const bool isLong =
          std::any_of(weights.begin(), weights.end(), [](int each) { return std::abs(each) > 7; });
      for (const int each : weights) {
        digits += hex[(each < 0 ? 8 : 0) + std::abs(each) / (isLong ? 16 : 1)];
        if (isLong) digits += hex[std::abs(each) % 16];
      }
      if (!stateWeights.empty()) digits += ',';
      for (const int each : stateWeights) digits += hex[each];
    }
    return "R" + std::to_string(range) + ",C" + std::to_string(states) + (countsMiddle ? ",M1" : "") + ",S" +
           list(survival) + ",B" + list(birth) + ",N" + shape + digits + grid +
           (edges == 0 ? ""
                       : std::string(":") + edges + std::to_string(width) + "," + std::to_string(height));
  }
};

// A world holds the cells that differ from the background, which birth on 0 turns on.
class LargerLife {
 public:
  explicit LargerLife(LargerRule rule) : rule_(std::move(rule)) {}

  bool isOnGrid(const Cell& cell) const { return rule_.edges == 0 || wrapped(cell) == cell; }

  // The real sum, with the background as it is.
  int64_t sumAt(const World& world, const Cell& cell) const {
    const bool isUpsideDown = (rule_.shape == 'L' || rule_.grid == "L") && ((cell[0] + cell[1]) & 1) != 0;
    int64_t sum = 0;
    for (int y = -rule_.range; y <= rule_.range; ++y) {
      for (int x = -rule_.reach(); x <= rule_.reach(); ++x) {
        const int64_t weight = rule_.weight(x, isUpsideDown ? -y : y);
        if (weight != 0) sum += weight * rule_.worth(stateAt(world, {cell[0] + x, cell[1] + y, 0}));
      }
    }
    return sum;
  }

  int nextAt(const World& world, const Cell& cell) const {
    const int state = stateAt(world, cell);
    const int64_t count = sumAt(world, cell) + (rule_.countsMiddle && state == 1 ? 1 : 0);
    for (const auto& [low, high] : state == 0 ? rule_.birth : rule_.survival) {
      if (state < 2 && low <= count && count <= high) return 1;
    }
    return state == 0 ? 0 : (state + 1) % rule_.states;
  }

  int nextBackground() const { return nextAt({}, {0, 0, 0}); }

  // For a background that stays alive once it is, files start with it alive.
  void start() {
    background_ = nextBackground();
    background_ &= nextBackground();
  }

  World step(const World& world) {
    std::set<Cell> near;
    for (const auto& [cell, state] : world) {
      for (int y = -rule_.range; y <= rule_.range; ++y) {
        for (int x = -rule_.reach(); x <= rule_.reach(); ++x)
          near.insert(joined({cell[0] + x, cell[1] + y, 0}));
      }
    }
    const int background = nextBackground();
    World next;
    for (const Cell& cell : near) {
      if (const int state = isOnGrid(cell) ? nextAt(world, cell) ^ background : 0) next[cell] = state;
    }
    background_ = background;
    return next;
  }

 private:
  Cell wrapped(const Cell& cell) const {
    const auto wrap = [](int64_t at, int side) { return ((at + side / 2) % side + side) % side - side / 2; };
    return {wrap(cell[0], rule_.width), wrap(cell[1], rule_.height), 0};
  }

  Cell joined(const Cell& cell) const { return rule_.edges == 'T' ? wrapped(cell) : cell; }

  int stateAt(const World& world, const Cell& cell) const {
    const auto found = world.find(joined(cell));
    return (found == world.end() ? 0 : found->second) ^ background_;
  }

  LargerRule rule_;
  int background_ = 0;
};

}  // namespace reference
