// What the tests of the many-state families share: parts of their references, and a comparison with the
// engine.
#pragma once

#include "support/worlds.hpp"

namespace reference {

using StateSet = std::set<int>;

inline int stateAt(const World& world, const Cell& cell) { return world.contains(cell) ? world.at(cell) : 0; }

// Makes the next world by applying a function to each cell that is in this world or beside one of its cells.
template <class NextState>
World stepEach(const Edges& edges, const World& world, const NextState& nextState) {
  World after;
  for (const auto& [cell, state] : world) {
    for (int i = 0; i < 9; ++i) after[edges.wrapped({cell[0] + i % 3 - 1, cell[1] + i / 3 - 1, 0})] = 0;
  }
  for (auto& [cell, state] : after) state = edges.holds(cell) ? nextState(cell) : 0;
  std::erase_if(after, [](const auto& cell) { return cell.second == 0; });
  return after;
}

inline StateSet statesAround(const Rule& rule, const World& world, const Cell& cell) {
  StateSet around;
  for (int i = 0; i < 9; ++i) {
    if (touches(rule, i % 3 - 1, i / 3 - 1, 0))
      around.insert(stateAt(world, rule.edges.wrapped({cell[0] + i % 3 - 1, cell[1] + i / 3 - 1, 0})));
  }
  return around;
}

inline bool meets(const StateSet& one, const StateSet& other) {
  return std::any_of(one.begin(), one.end(), [&](int state) { return other.contains(state); });
}

// The cells that live next under the base rule, if these states count as alive.
inline World nextCounting(const Rule& base, const World& world, const StateSet& alive) {
  World plain;
  for (const auto& [cell, state] : world) {
    if (alive.contains(state)) plain[cell] = 1;
  }
  return Life(base).next(plain, 0);
}

}  // namespace reference

namespace vivarium {

using reference::World;

// A soup of patches that each hold only a few states, since parents would seldom agree in an even mix of all.
inline World patches(const Automaton& rule, std::mt19937& random) {
  const reference::Edges edges = reference::edgesOf(rule.text());
  const auto anyState = [&] { return 1 + static_cast<int>(random() % (rule.states().count() - 1)); };
  World world;
  for (int patch = 0; patch < 49; ++patch) {
    const std::array states = {anyState(), anyState(), anyState(), patch % 3 == 0 ? 1 : anyState()};
    for (int i = 0; i < 36; ++i) {
      const reference::Cell cell = {patch % 7 * 6 + i % 6 - 20, patch / 7 * 6 + i / 6 - 23, 0};
      if (random() % 2 == 0 && edges.holds(cell)) world[cell] = states[random() % states.size()];
    }
  }
  return world;
}

template <class Next>
void race(const std::string& rule, const Next& next) {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    std::mt19937 random(seed);
    World world = patches(compileRule(rule), random);
    std::vector<std::unique_ptr<Board>> boards;
    for (const Algorithm algorithm : kAlgorithms)
      put(*boards.emplace_back(boardOf("", rule, algorithm)), world);
    for (const int generations : {1, 1, 5}) {
      for (int i = 0; i < generations; ++i) world = next(world);
      for (const auto& board : boards) {
        board->advance(generations);
        ASSERT_TRUE(worldOf(*board) == world) << rule << ", seed " << seed;
      }
    }
    EXPECT_FALSE(world.empty());
  }
}

inline const auto kBases = std::to_array<std::pair<std::string, std::string>>(
    {{"B3/S23", ""}, {"B2/S34H", ""}, {"B12/S013V", ""}, {"B2-a3/S12", ":P31,27"}, {"B36/S23", ":K30*,25"}});

// What becomes of the middle cell of a 3×3 pattern, and the messages that say why.
inline void expectExplanation(const char* rule, const char* cells, int next, const char* words) {
  const Explanation why = boardOf(std::string("x = 3, y = 3\n") + cells, rule)->explain({1, 1, 0});
  EXPECT_EQ(why.next, next) << cells;
  EXPECT_PRED_FORMAT2(testing::IsSubstring, words, spelledOut(why.detail));
}

}  // namespace vivarium
