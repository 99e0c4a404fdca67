// Why one cell becomes what it does.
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

  // A name for programs, such as "underpopulation"; then a heading and whole sentences for people.
  std::string_view reason;
  std::optional<Message> title;
  std::vector<Message> detail;
  // For a birth under Colours: whether more than half of the parents share a colour.
  std::optional<bool> majority;

  // The detail starts with the count of live neighbours, and ends with `consequence`.
  void because(std::string_view name, const Message& heading, const Message& consequence);
  // It is a wall, dies beside one, or lies outside a bounded grid.
  void becauseOfWall();
};

}  // namespace vivarium
