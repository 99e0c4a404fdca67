// The Investigator rules, compared with a reference that steps cell by cell.
#include "support/many_states.hpp"

// The rule, cell by cell from its definition.
namespace reference {
namespace {

World nextUnderInvestigator(const Rule& base, const World& world) {
  const World born = nextCounting(base, world, {1, 2, 4, 6, 8, 10, 12, 15, 16, 17, 19});
  const World survives = nextCounting(base, world, {1, 2, 4, 6, 8, 10, 12, 15, 16, 18, 20});
  return stepEach(base.edges, world, [&](const Cell& cell) {
    const int state = stateAt(world, cell);
    const StateSet around = statesAround(base, world, cell);
    if (meets({state}, {6, 10, 12, 19})) return state + 1;
    if (meets({state}, {7, 11, 13, 20})) return state - 1;
    if (state > 1) return state;
    if (state == 1) return meets(around, {2, 3, 6, 7, 14, 16}) ? 0 : stateAt(survives, cell);
    if (meets(around, {8, 9, 12, 13, 14})) return 1;
    return meets(around, {15, 16}) && !around.contains(1) ? 0 : stateAt(born, cell);
  });
}

}  // namespace
}  // namespace reference

namespace vivarium {
namespace {

TEST(Investigator, AgreesWithTheReference) {
  for (const auto& [base, edges] : kBases) {
    const reference::Rule plain = reference::ruleOf(base + edges);
    race(std::string(base).append("Investigator").append(edges),
         [&](const World& world) { return reference::nextUnderInvestigator(plain, world); });
  }
}

TEST(Investigator, ExplanationsNameWhatDecided) {
  expectExplanation("LifeInvestigator", "2AC$.A!", 0, "why.count(2, consequence.killed)");
  expectExplanation("LifeInvestigator", "I!", 1, "why.count(0, consequence.givenLife)");
  expectExplanation("LifeInvestigator", "3O!", 0, "why.count(3, consequence.needsParent)");
  expectExplanation("LifeInvestigator", "AQD!", 1, "why.count(3, consequence.born)");
  expectExplanation("LifeInvestigator", "AQ$.A!", 0, "why.count(1, consequence.tooFew)");
  expectExplanation("LifeInvestigator", "$.J!", 11, "swaps");
}

}  // namespace
}  // namespace vivarium
