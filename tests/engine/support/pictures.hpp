// Fixtures that are pictures of the grid.
#pragma once

#include "support/worlds.hpp"

namespace vivarium {

using Picture = std::vector<std::string>;

// Rows of the text grid's symbols. In 3D, a space separates the planes, drawn side by side.
inline reference::World cellsOf(const Picture& picture, const std::string& rule) {
  const bool hasColours = rule.find("colours") != std::string::npos;
  const std::string_view symbols = hasColours ? ".*1234567+ZABCDEFG" : ".*+Z";
  reference::World world;
  for (int64_t y = 0; y < std::ssize(picture); ++y) {
    reference::Cell cell = {0, y, 0};
    for (const char symbol : picture[y]) {
      if (symbol != ' ' && symbol != '.') world[cell] = static_cast<int>(symbols.find(symbol));
      cell = symbol == ' ' ? reference::Cell{0, y, cell[2] + 1} : reference::Cell{cell[0] + 1, y, cell[2]};
    }
  }
  return world;
}

inline std::unique_ptr<Board> drawn(const std::string& rule, const Picture& picture) {
  auto board = boardOf("", rule);
  put(*board, cellsOf(picture, rule));
  return board;
}

inline void expectNext(const std::string& rule, const Picture& before, const Picture& after) {
  const auto board = drawn(rule, before);
  board->advance(1);
  EXPECT_EQ(worldOf(*board), cellsOf(after, rule));
}

// What the middle cell of a 3×3(×3) picture becomes, and why.
inline void expectMiddle(const std::string& rule, const Picture& before, char after,
                         std::string_view reason) {
  const auto board = drawn(rule, before);
  const Point middle = {1, 1, before[0].size() > 3 ? 1 : 0};
  const int state = after == '.' ? 0 : cellsOf({{after}}, rule).begin()->second;
  const Explanation explanation = board->explain(middle);
  EXPECT_EQ(explanation.reason, reason);
  EXPECT_EQ(explanation.next, state);
  board->advance(1);
  EXPECT_EQ(board->get(middle), state);
}

}  // namespace vivarium
