// Life the slow and obvious way, as a check on the engine. It shares nothing with it but the parsed rule.
#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

#include "rules/rule.hpp"

namespace reference {

using vivarium::Neighbourhood;
using vivarium::Rule;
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

  bool isOnGrid(const Cell& cell) const { return wrapped(cell) == cell; }

  int64_t population(const World& world) const {
    return std::count_if(world.begin(), world.end(),
                         [&](const auto& cell) { return rule_.generations > 0 || isAlive(cell.second); });
  }

  World next(const World& world, int64_t generation) const {
    std::set<Cell> candidates;
    for (const auto& [cell, state] : world) {
      candidates.insert(cell);
      for (const Cell& direction : directions_) candidates.insert(neighbour(cell, direction));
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

  Cell wrapped(Cell cell) const {
    for (int axis = 0; rule_.edges && axis < 2; ++axis) {
      const int64_t side = rule_.edges->side(axis);
      if (side > 0) cell[axis] = ((cell[axis] + side / 2) % side + side) % side - side / 2;
    }
    return cell;
  }

  Cell neighbour(const Cell& cell, const Cell& direction) const {
    const Cell moved = {cell[0] + direction[0], cell[1] + direction[1], cell[2] + direction[2]};
    return rule_.edges && rule_.edges->kind == vivarium::Edges::Kind::Torus ? wrapped(moved) : moved;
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

  // Under birth from nothing, a world holds the cells that differ from this.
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
