// The reason for one cell's next state, as the page's "Why?" tool shows it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "base/message.hpp"

namespace vivarium {

struct Explanation {
  struct Neighbour {
    Offset offset;
    int state;
  };

  int state = 0;
  int next = 0;
  int liveNeighbours = 0;
  std::vector<Neighbour> neighbours;

  // `reason` is a name for programs, such as "underpopulation". The title and the detail are for people.
  std::string_view reason;
  std::optional<Message> title;
  std::vector<Message> detail;
  // For a birth under Colours: whether more than half of the parents share a colour.
  std::optional<bool> majority;

  // Sets the reason and title. The detail gives the count of live neighbours, and then its `consequence`.
  void because(std::string_view name, const Message& heading, const Message& consequence);
  // Sets the reason of a cell that is a wall, dies beside a wall, or lies outside a bounded grid.
  void becauseOfWall();
};

}  // namespace vivarium
