// The Super rules, compared with a reference that steps cell by cell.
#include "support/many_states.hpp"

// The rule, cell by cell from its definition.
namespace reference {
namespace {

int bornUnderSuper(StateSet parents) {
  std::erase_if(parents, [](int state) { return state % 2 == 0; });
  const auto onlyBesides = [&](int other) {
    StateSet rest = parents;
    rest.erase(other);
    return rest.size() == 1 ? *rest.begin() : 0;
  };
  if (onlyBesides(0) >= 9) return onlyBesides(0);
  if (onlyBesides(3) >= 13) return onlyBesides(3);
  if (onlyBesides(7) == 9 || onlyBesides(7) == 11) return onlyBesides(7);
  return meets(parents, {1, 3, 5, 9, 11}) ? 1 : 13;
}

World nextUnderSuper(const Rule& base, const World& world) {
  const StateSet odd = {1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25};
  const World lives = nextCounting(base, world, odd);
  return stepEach(base.edges, world, [&](const Cell& cell) {
    const int state = stateAt(world, cell);
    const StateSet around = statesAround(base, world, cell);
    const int whenDead = state == 5 ? 4 : state < 13 ? state + 1 : 0;
    if (around.contains(6) && (state == 7 || state == 8 || state >= 13)) return 0;
    if (state % 2 == 1) return lives.contains(cell) && !around.contains(6) ? state : whenDead;
    if (state == 6) return 6;
    if (lives.contains(cell)) return state == 4 || state == 8 ? state - 1 : bornUnderSuper(around);
    if (state == 14) return 0;
    if (state == 16 && (meets(around, odd) || around.contains(14))) return 14;
    if (state == 24 && (meets(around, odd) || meets(around, {14, 18}))) return 18;
    if (state == 18 && around.contains(22)) return 22;
    if (state == 22 && around.contains(20)) return 20;
    return state == 20 && around.contains(18) ? 18 : state;
  });
}

}  // namespace
}  // namespace reference

namespace vivarium {
namespace {

TEST(Super, AgreesWithTheReference) {
  for (const auto& [base, edges] : kBases) {
    const reference::Rule plain = reference::ruleOf(base + edges);
    race(std::string(base).append("Super").append(edges),
         [&](const World& world) { return reference::nextUnderSuper(plain, world); });
  }
}

TEST(Super, ExplanationsNameWhatDecided) {
  expectExplanation("LifeSuper", "3I!", 9, "why.count(3, consequence.born) why.becomes(9, super.blue)");
  expectExplanation("LifeSuper", "F$.P!", 0, "why.count(0, consequence.erased)");
}

TEST(Super, OpensUnderHistoryWithTheSameCellsAlive) {
  const auto board = boardOf("x = 6, y = 1, rule = LifeSuper\nGHIJMN!", "LifeHistory");
  EXPECT_EQ(worldOf(*board), worldOf(*boardOf("x = 6, y = 1, rule = LifeHistory\nCDABAD!")));
  EXPECT_EQ(board->notices().size(), 1U);
  EXPECT_EQ(worldOf(*boardOf("x = 6, y = 1, rule = LifeSuper\nGHIJMN!", "life")),
            worldOf(*boardOf("obobo!")));
}

}  // namespace
}  // namespace vivarium
