// Life the slow and obvious way, as a check on the engine. It shares nothing with it but the reading of
// counts.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <set>
#include <vector>

#include "families/life_like/notation.hpp"
#include "rules/compile.hpp"

namespace reference {

using vivarium::Neighbourhood;

// The edges of a rule string, cell by cell as Golly's manual defines them.
struct Edges {
  char kind = 0;
  std::array<int64_t, 2> sides{};
  std::array<int64_t, 2> shifts{};
  std::array<bool, 2> twists{};

  // The cell that shows at a place at most one cell outside the grid, counted from the grid's corner.
  std::array<int64_t, 2> shown(std::array<int64_t, 2> at) const {
    const auto beyond = [&](int axis) {
      return sides[axis] == 0 ? 0 : at[axis] < 0 ? -1 : at[axis] >= sides[axis] ? 1 : 0;
    };
    const std::array past = {beyond(0), beyond(1)};
    const auto last = [&](int axis) { return past[axis] < 0 ? 0 : sides[axis] - 1; };
    if (kind == 'P' || (past[0] == 0 && past[1] == 0)) return at;
    if ((kind == 'C' || kind == 'S') && past[0] != 0 && past[1] != 0) return {last(0), last(1)};
    if (kind == 'S') return past[1] != 0 ? std::array{last(1), at[0]} : std::array{at[1], last(0)};
    for (int axis = 0; axis < 2; ++axis) {
      const int crossed = past[1 - axis];
      if (crossed != 0 && (twists[axis] || kind == 'C')) at[axis] = sides[axis] - 1 - shifts[axis] - at[axis];
      if (kind == 'T') at[axis] += crossed * shifts[axis];
      if (sides[axis] > 0) at[axis] = (at[axis] % sides[axis] + sides[axis]) % sides[axis];
    }
    return at;
  }

  bool holds(const std::array<int64_t, 3>& cell) const {
    const auto fits = [&](int axis) {
      return sides[axis] == 0 ||
             (cell[axis] >= -(sides[axis] / 2) && cell[axis] < sides[axis] - sides[axis] / 2);
    };
    return fits(0) && fits(1);
  }

  std::array<int64_t, 3> wrapped(const std::array<int64_t, 3>& cell) const {
    const auto [x, y] = shown({cell[0] + sides[0] / 2, cell[1] + sides[1] / 2});
    return {x - sides[0] / 2, y - sides[1] / 2, cell[2]};
  }
};

// Reads the edges of a canonical rule string.
inline Edges edgesOf(const std::string& text) {
  Edges edges;
  const size_t colon = text.find(':');
  if (colon == std::string::npos) return edges;
  edges.kind = text[colon + 1];
  const char* rest = text.c_str() + colon + 1;
  for (int axis = 0; axis < (edges.kind == 'S' ? 1 : 2); ++axis) {
    char* end = nullptr;
    edges.sides[axis] = std::strtoll(rest + 1, &end, 10);
    edges.twists[axis] = *end == '*';
    edges.shifts[axis] = std::strtoll(end + (*end == '*' ? 1 : 0), &end, 10);
    rest = end;
  }
  if (edges.kind == 'S') edges.sides[1] = edges.sides[0];
  return edges;
}

struct Rule : vivarium::LifeLike {
  bool zombies = false;
  bool colours = false;
  bool history = false;
  Edges edges;
};

inline Rule ruleOf(const std::string& name) {
  const vivarium::Automaton automaton = vivarium::compileRule(name);
  const auto has = [&](const char* word) { return automaton.text().find(word) != std::string::npos; };
  const std::string base = automaton.base().substr(0, automaton.base().find("History"));
  const vivarium::Spelling spelling(base == "Life" ? "B3/S23" : base);
  return {vivarium::readLifeLike({spelling, spelling.text(), has("History")}).value_or(vivarium::LifeLike()),
          has("+Zombies"), has("+Colours"), has("History"), edgesOf(automaton.text())};
}

using Cell = std::array<int64_t, 3>;
// The state number of each non-empty cell.
using World = std::map<Cell, int>;

inline bool touches(const Rule& rule, int x, int y, int z) {
  const int axes = x * x + y * y + z * z;
  const bool opposed = x * y < 0 || y * z < 0 || x * z < 0;
  const std::map<Neighbourhood, bool> answers = {
      {Neighbourhood::Moore, z == 0},      {Neighbourhood::VonNeumann, z == 0 && axes == 1},
      {Neighbourhood::Cube, true},         {Neighbourhood::Hexagonal, z == 0 && !opposed},
      {Neighbourhood::Faces, axes == 1},   {Neighbourhood::Edges, axes == 2},
      {Neighbourhood::Corners, axes == 3}, {Neighbourhood::Spheres, axes == 1 || (axes == 2 && opposed)}};
  return axes > 0 && answers.at(rule.neighbourhood);
}

class Life {
 public:
  explicit Life(const Rule& rule) : rule_(rule), colours_(rule.colours ? 8 : 1) {
    for (int i = 0; i < 27; ++i) {
      if (touches(rule, i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1))
        directions_.push_back({i % 3 - 1, i / 3 % 3 - 1, i / 9 - 1});
    }
  }

  int stateCount() const {
    if (rule_.history) return 7;
    return rule_.generations > 0 ? rule_.generations : rule_.zombies ? 2 * colours_ + 2 : colours_ + 1;
  }

  bool isOnGrid(const Cell& cell) const { return rule_.edges.holds(cell); }

  int64_t population(const World& world) const {
    return std::count_if(world.begin(), world.end(),
                         [&](const auto& cell) { return rule_.generations > 0 || isAlive(cell.second); });
  }

  World next(const World& world, int64_t generation) const {
    std::set<Cell> candidates;
    for (const auto& [cell, state] : world) {
      candidates.insert(cell);
      // A twist may make a neighbour of any cell that touches this one.
      for (int i = 0; i < (rule_.dimensions() == 3 ? 27 : 9); ++i)
        candidates.insert(neighbour(cell, {i % 3 - 1, i / 3 % 3 - 1, i < 9 ? 0 : i < 18 ? 1 : -1}));
    }
    World after;
    for (const Cell& cell : candidates) {
      const int state = isOnGrid(cell) ? nextState(world, cell, generation) : 0;
      if (state != 0) after[cell] = state;
    }
    return after;
  }

 private:
  static int stateAt(const World& world, const Cell& cell) {
    return world.contains(cell) ? world.at(cell) : 0;
  }

  Cell neighbour(const Cell& cell, const Cell& direction) const {
    return rule_.edges.wrapped({cell[0] + direction[0], cell[1] + direction[1], cell[2] + direction[2]});
  }

  int corpse() const { return colours_ + 1; }
  bool isZombie(int state) const { return rule_.zombies && state > corpse(); }
  int colourOf(int state) const { return isZombie(state) ? state - corpse() - 1 : state - 1; }
  bool isAlive(int state) const {
    if (rule_.history) return state % 2 == 1;
    return (state >= 1 && state <= colours_) || isZombie(state);
  }

  // The rule itself, given who is alive at each offset from the cell.
  template <class IsAliveAt>
  bool lives(const IsAliveAt& isAliveAt) const {
    if (rule_.table) {
      int index = 0;
      for (int i = 0; i < 9; ++i) index = index * 2 + (isAliveAt({i % 3 - 1, i / 3 - 1, 0}) ? 1 : 0);
      return (*rule_.table)[index];
    }
    const auto count = std::count_if(directions_.begin(), directions_.end(), isAliveAt);
    return ((isAliveAt({0, 0, 0}) ? rule_.survival : rule_.birth) >> count & 1) != 0;
  }

  // The state of the background. Under B0, a world holds the cells that differ from it.
  bool background(int64_t generation) const {
    if (!lives([](const Cell& /*offset*/) { return false; })) return false;
    return lives([](const Cell& /*offset*/) { return true; }) || generation % 2 == 1;
  }

  int majorityColour(const std::vector<int>& around) const {
    std::vector<int> votes;
    for (const int state : around) {
      if (isAlive(state)) votes.push_back(colourOf(state));
    }
    for (const int colour : votes) {
      if (2 * std::count(votes.begin(), votes.end(), colour) > std::ssize(votes)) return colour;
    }
    return 0;
  }

  static int nextUnderHistory(int state, bool alive, const std::vector<int>& around) {
    constexpr int kWall = 6;
    constexpr std::array kIfAlive = {1, 1, 1, 3, 3, 5, kWall};
    constexpr std::array kIfDead = {0, 2, 2, 4, 4, 4, kWall};
    const bool isKilled = state % 2 == 1 && std::count(around.begin(), around.end(), kWall) > 0;
    return alive && !isKilled ? kIfAlive[state] : kIfDead[state];
  }

  int nextState(const World& world, const Cell& cell, int64_t generation) const {
    const int state = stateAt(world, cell);
    std::vector<int> around;
    around.reserve(directions_.size());
    for (const Cell& direction : directions_) around.push_back(stateAt(world, neighbour(cell, direction)));
    const bool inverted = background(generation);
    const bool alive = background(generation + 1) != lives([&](const Cell& offset) {
                         return isAlive(stateAt(world, neighbour(cell, offset))) != inverted;
                       });

    if (rule_.history) return nextUnderHistory(state, alive, around);
    if (rule_.generations > 0 && (state > 1 || (state == 1 && !alive)))
      return (state + 1) % rule_.generations;
    if (isZombie(state) || (isAlive(state) && alive)) return state;
    if (isAlive(state)) return rule_.zombies ? corpse() : 0;
    if (!alive) return state;
    return (state == corpse() ? corpse() + 1 : 1) + majorityColour(around);
  }

  Rule rule_;
  int colours_;
  std::vector<Cell> directions_;
};

}  // namespace reference
