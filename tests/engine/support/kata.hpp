// Puts questions to the kata's judge, with grids drawn as pictures and the real engine behind it.
#pragma once

#include <string>
#include <vector>

#include "board/board.hpp"
#include "kata/judge.hpp"
#include "rules/compile.hpp"

namespace vivarium::kata {

inline Rule ruleCalled(const std::string& name) {
  const Automaton automaton = compileRule(name);
  const auto counts = automaton.transition().counts();
  Rule rule{.zombies = automaton.hasSwitch("Zombies"), .colours = automaton.hasSwitch("Colours")};
  if (counts) rule.counts = {counts->birth, counts->survival};
  for (int state = 0; state < automaton.states().count(); ++state)
    rule.alive[state] = automaton.states().isAlive(state) ? 1 : 0;
  for (const auto& [x, y, z] : automaton.grid().neighbours())
    rule.directions.push_back({static_cast<int>(x), static_cast<int>(y), static_cast<int>(z)});
  rule.reach[2] = automaton.dimensions() - 2;
  rule.isCounted = counts.has_value();
  return rule;
}

// Rows are parted by `/`. A dot is 0, a star is 1, and a digit is itself.
inline Grid drawn(const std::string& picture) {
  const int width = static_cast<int>(std::min(picture.find('/'), picture.size()));
  Grid grid(Frame{{}, {width, static_cast<int>(picture.size() + 1) / (width + 1), 1}});
  grid.cells.clear();
  for (const char cell : picture) {
    if (cell != '/') grid.cells.push_back(cell == '.' ? 0 : cell == '*' ? 1 : cell - '0');
  }
  return grid;
}

// The engine on an infinite grid, or within edges that it is given.
class BoardEngine : public Engine {
 public:
  explicit BoardEngine(std::string rule) : rule_(std::move(rule)) {}

  void start(const Program& program, const Grid& grid, double /*generation*/) override {
    const bool isBounded = program.edges != Edges::Infinite;
    const std::string sides = std::to_string(grid.size[0]) + "," + std::to_string(grid.size[1]);
    const size_t switches = std::min(rule_.find('+'), rule_.size());
    const std::string edges = !isBounded ? "" : (program.edges == Edges::Dead ? ":P" : ":T") + sides;
    board_.load("!", rule_.substr(0, switches) + edges + rule_.substr(switches));
    shift_ = isBounded ? Place{-(grid.size[0] / 2), -(grid.size[1] / 2), 0} - grid.corner : Place{};
    CellList list;
    grid.forEachPlace([&](const Place& at) {
      const auto [x, y, z] = at + shift_;
      list.cells.push_back({x, y, z, grid.at(at)});
    });
    board_.setCells(list);
  }
  void advance(int generations) override { board_.advance(generations); }
  Grid cells(const std::optional<Frame>& frame) override {
    Grid all;
    if (const std::optional<Box> bounds = board_.bounds()) {
      const Offset low = toOffset(bounds->min);
      const Place corner = {static_cast<int>(low[0]), static_cast<int>(low[1]), static_cast<int>(low[2])};
      for (const auto& [x, y, z, state] : board_.cellsIn(*bounds, SIZE_MAX).cells)
        all.set(corner + Place{x, y, z} - shift_, state);
    }
    return frame ? all.reframed(*frame) : all;
  }

 private:
  std::string rule_;
  Board board_;
  Place shift_{};
};

inline Table identity() {
  Table table{};
  for (size_t state = 0; state < kUnknown; ++state) table[state] = state;
  return table;
}

// A question about grids of states, which owns all that its verdict points at.
struct Asked {
  Asked(const std::string& rule, std::vector<Run> runs, Form form = Form::Framed) : engine(rule) {
    question = {{{std::move(runs), form}}, {{0, identity(), identity()}}, {ruleCalled(rule)}};
  }

  Verdict verdict() { return judge(question, engine); }

  BoardEngine engine;
  Question question;
};

inline Run runOf(std::vector<Grid> grids) {
  const std::vector<int> steps(grids.size(), 1);
  return {std::move(grids), steps};
}

inline Run pictured(const std::vector<std::string>& pictures) {
  std::vector<Grid> grids;
  grids.reserve(pictures.size());
  for (const std::string& picture : pictures) grids.push_back(drawn(picture));
  return runOf(grids);
}

// A start, and what a program makes of it.
inline Run runOf(const Program& program, const Grid& start, int generations) {
  std::vector<Grid> grids = {start};
  while (generations-- > 0) grids.push_back(step(program, grids.back(), grids.size() == 1).value_or(Grid()));
  return runOf(grids);
}

inline Bug bugIn(const Verdict& verdict) {
  return verdict.diagnosis ? verdict.diagnosis->flaw.bug : Bug::None;
}

// The first mistake of a verdict that has one.
inline Mistake mistakeIn(const Verdict& verdict) {
  return verdict.mistakes.empty() ? Mistake() : verdict.mistakes[0].value_or(Mistake());
}

inline const std::vector<std::string>& twelveRules() {
  static const std::vector<std::string> kRules = [] {
    std::vector<std::string> rules;
    for (const std::string grid : {"B3/S23", "B2/S34H", "3D4/4"}) {
      for (const char* variants : {"", "+Zombies", "+Colours", "+Zombies+Colours"})
        rules.push_back(grid + variants);
    }
    return rules;
  }();
  return kRules;
}

}  // namespace vivarium::kata
