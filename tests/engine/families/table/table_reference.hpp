// Rule tables the slow and obvious way: every line is expanded in full, in the order that Golly tries them.
#pragma once

#include <numeric>
#include <random>
#include <string>

#include "support/reference.hpp"

namespace reference {

struct Table {
  using Items = std::vector<std::string>;

  int states = 0;
  std::string neighbourhood;
  std::string symmetry;
  std::map<std::string, std::vector<int>> variables;
  std::vector<Items> lines;

  std::vector<Cell> ring() const {
    if (neighbourhood == "vonNeumann") return {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (neighbourhood == "hexagonal") return {{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}};
    if (neighbourhood == "oneDimensional") return {{-1, 0}, {1, 0}};
    return {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}};
  }

  std::string text() const {
    std::string text = "@RULE Random\n@TABLE\nn_states:" + std::to_string(states) +
                       "\nneighborhood:" + neighbourhood + "\nsymmetries:" + symmetry + "\n";
    for (const auto& [name, members] : variables) {
      text += "var " + name + "={";
      for (const int member : members) text += std::to_string(member) + ",";
      text.back() = '}';
      text += '\n';
    }
    for (const Items& line : lines) {
      for (const std::string& item : line) text += item + ",";
      text.back() = '\n';
    }
    return text;
  }

  // The distinct ways to read the neighbours' states.
  std::set<std::vector<int>> ordersOf(std::vector<int> around) const {
    std::set<std::vector<int>> orders = {around};
    if (symmetry == "permute" || symmetry == "reflect") {
      std::sort(around.begin(), around.end());
      for (bool isNew = true; isNew; isNew = std::next_permutation(around.begin(), around.end()))
        orders.insert(around);
      return orders;
    }
    const size_t turns = symmetry.starts_with("rotate") ? symmetry[6] - '0' : 1;
    for (size_t turn = 0; turn < turns; ++turn) {
      std::rotate(around.begin(), around.begin() + static_cast<int>(around.size() / turns), around.end());
      orders.insert(around);
      std::vector<int> mirrored = around;
      std::reverse(mirrored.begin() + 1, mirrored.end());
      if (symmetry.find("reflect") != std::string::npos) orders.insert(mirrored);
    }
    return orders;
  }

  int next(int state, const std::vector<int>& around) const {
    const std::set<std::vector<int>> orders = ordersOf(around);
    for (const Items& line : lines) {
      std::map<std::string, size_t> odometer;
      for (const std::string& item : line) {
        if (variables.contains(item) && std::count(line.begin(), line.end(), item) > 1) odometer[item] = 0;
      }
      const auto valueOf = [&](const std::string& item) {
        return odometer.contains(item) ? variables.at(item)[odometer[item]] : std::stoi(item);
      };
      const auto accepts = [&](const std::string& item, int value) {
        if (!variables.contains(item) || odometer.contains(item)) return valueOf(item) == value;
        return std::count(variables.at(item).begin(), variables.at(item).end(), value) > 0;
      };
      for (bool isDone = false; !isDone;) {
        for (const std::vector<int>& order : orders) {
          if (!accepts(line[0], state)) break;
          if (std::equal(line.begin() + 1, line.end() - 1, order.begin(), accepts))
            return valueOf(line.back());
        }
        isDone = true;
        for (auto wheel = odometer.begin(); isDone && wheel != odometer.end(); ++wheel) {
          wheel->second = (wheel->second + 1) % variables.at(wheel->first).size();
          isDone = wheel->second == 0;
        }
      }
    }
    return state;
  }
};

// The cells near the pattern, or all those of a bounded grid, one generation on.
inline World next(const Table& table, const World& world, const Edges& edges,
                  std::map<std::vector<int>, int>& known) {
  std::set<Cell> cells;
  for (const auto& [cell, state] : world) {
    for (int i = 0; i < 9; ++i) cells.insert({cell[0] + i % 3 - 1, cell[1] + i / 3 - 1, 0});
  }
  const auto [width, height] = edges.sides;
  for (int i = 0; i < width * height; ++i) cells.insert({i % width - width / 2, i / width - height / 2, 0});
  World after;
  for (const Cell& cell : cells) {
    if (!edges.holds(cell)) continue;
    const auto stateAt = [&](const Cell& by) {
      const auto found = world.find(edges.wrapped({cell[0] + by[0], cell[1] + by[1], 0}));
      return found == world.end() ? 0 : found->second;
    };
    std::vector<int> seen = {stateAt({})};
    for (const Cell& by : table.ring()) seen.push_back(stateAt(by));
    if (!known.contains(seen)) known[seen] = table.next(seen[0], {seen.begin() + 1, seen.end()});
    if (known[seen] != 0) after[cell] = known[seen];
  }
  return after;
}

// A random table. It uses only a few of its states, so that lines do match, and empty space stays empty.
inline Table randomTable(const std::string& neighbourhood, const std::string& symmetry,
                         const std::vector<int>& used, std::mt19937& random) {
  Table table{*std::max_element(used.begin(), used.end()) + 1, neighbourhood, symmetry};
  const Table::Items names = {"a", "B", "c1", "c10", "d", "e", "f", "g", "h", "i", "j", "k"};
  for (const std::string& name : names) {
    std::vector<int>& members = table.variables[name] = used;
    std::shuffle(members.begin(), members.end(), random);
    if (random() % 3 == 0) members.pop_back();
  }
  const size_t inputs = table.ring().size() + 1;
  table.lines.emplace_back(inputs + 1, "0");
  for (int i = 0; i < 14; ++i) {
    Table::Items line = names;
    std::shuffle(line.begin(), line.end(), random);
    line.resize(inputs);
    for (int change = 0; change < 3; ++change) {
      const std::string item =
          random() % 2 == 0 ? std::to_string(used[random() % used.size()]) : line[random() % inputs];
      line[random() % inputs] = item;
    }
    const std::string output =
        random() % 2 == 0 ? std::to_string(used[random() % used.size()]) : line[random() % inputs];
    line.push_back(output);
    table.lines.push_back(line);
  }
  return table;
}

}  // namespace reference
