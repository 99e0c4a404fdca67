#include "automaton/explanation.hpp"

namespace vivarium {

void Explanation::because(std::string_view name, const Message& heading, const Message& consequence) {
  reason = name;
  title = heading;
  detail.assign(1, Message("why.count", liveNeighbours, consequence));
}

void Explanation::becauseOfWall() {
  because("wall", Message("verdict.wall"), Message("consequence.nothingLives"));
}

}  // namespace vivarium
