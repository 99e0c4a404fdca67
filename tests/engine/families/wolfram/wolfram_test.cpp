// Wolfram's one-dimensional rules, compared with a reference that steps cell by cell.
#include "support/many_states.hpp"

// The rule, cell by cell from its definition.
namespace reference {
namespace {

World nextUnderWolfram(int number, const Edges& edges, const World& world) {
  return stepEach(edges, world, [&](const Cell& cell) {
    const auto above = [&](int x) { return stateAt(world, edges.wrapped({cell[0] + x, cell[1] - 1, 0})); };
    return stateAt(world, cell) | (number >> (4 * above(-1) + 2 * above(0) + above(1)) & 1);
  });
}

}  // namespace
}  // namespace reference

namespace vivarium {
namespace {

TEST(Wolfram, AgreesWithTheReference) {
  for (const std::string rule : {"W0", "W22", "W30", "W110:T31,27", "W150:C20,21", "W184:P25,25", "W254"}) {
    race(rule, [&](const World& world) {
      return reference::nextUnderWolfram(std::stoi(rule.substr(1)), reference::edgesOf(rule), world);
    });
  }
}

TEST(Wolfram, ExplanationsNameWhatDecided) {
  expectExplanation("W30", "o!", 1, "why.wolframBit(100, 4, 30, 1)");
  expectExplanation("W30", "2o!", 0, "why.wolframBit(110, 6, 30, 0)");
}

}  // namespace
}  // namespace vivarium
