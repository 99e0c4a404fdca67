// The circuits that rules are compiled to, tried on all 512 neighbourhoods.
#include <gtest/gtest.h>

#include <random>

#include "families/life_like/arrangements.hpp"
#include "families/life_like/count_notation.hpp"
#include "families/life_like/rule_circuit.hpp"

namespace vivarium {
namespace {

bool outputOf(const Circuit& circuit, unsigned cells) {
  std::vector<bool> wires = {false};
  for (int cell = 8; cell >= 0; --cell) wires.push_back((cells >> cell & 1) != 0);
  while (wires.size() < circuit.size()) {
    const Gate& gate = circuit.gates[wires.size()];
    const bool a = wires.at(gate.a);
    const bool b = wires.at(gate.b);
    wires.push_back(std::array{a && b, a && !b, a || b, a != b}[static_cast<int>(gate.logic)]);
  }
  return wires.at(circuit.output);
}

void expectExact(const LifeLike& rule) {
  const Circuit circuit = circuitOf(rule);
  for (unsigned cells = 0; cells < 512; ++cells) {
    const uint32_t counts = (cells & kCentreWeight) != 0 ? rule.survival : rule.birth;
    const bool lives =
        rule.table ? (*rule.table)[cells] : (counts >> liveNeighbours(rule.neighbourhood, cells) & 1) != 0;
    ASSERT_EQ(outputOf(circuit, cells), lives) << "cells " << cells;
  }
}

TEST(Circuit, IsExactForRandomCounts) {
  std::mt19937 random(5);
  for (const Neighbourhood neighbourhood :
       {Neighbourhood::Moore, Neighbourhood::Hexagonal, Neighbourhood::VonNeumann}) {
    LifeLike rule{.neighbourhood = neighbourhood};
    const uint32_t all = (2U << rule.neighbourCount()) - 1;
    for (int round = 0; round < 12; ++round) {
      // First the rules that need no gate at all.
      rule.birth = round < 2 ? 0 : random() & all & ~1U;
      rule.survival = round < 2 ? round * all : random() & all;
      SCOPED_TRACE(testing::Message() << "birth " << rule.birth << ", survival " << rule.survival);
      expectExact(rule);
    }
  }
}

TEST(Circuit, IsExactForRandomTablesFromSparseToFull) {
  std::mt19937 random(6);
  for (const unsigned percent : {1, 10, 50, 90, 99}) {
    RuleTable table;
    for (size_t cells = 1; cells < table.size(); ++cells) table[cells] = random() % 100 < percent;
    SCOPED_TRACE(percent);
    expectExact({.birth = 0, .survival = 0, .table = table});
  }
}

// On the square grid, 22 of the gates are the sums of rows, which neighbouring cells share.
TEST(Circuit, IsSmall) {
  for (const auto& [text, most] : {std::pair{"b368/s245", 38},
                                   {"b2/s34h", 24},
                                   {"b3/s2-i34q", 55},
                                   {"b2ci3ai4c8/s02ae3eijkq4iz5ar6i7e", 130}}) {
    const Spelling spelling(text);
    EXPECT_LE(circuitOf(parseCounts(spelling, text, Neighbourhood::Moore)).size() - Circuit::kFirstGate, most)
        << text;
  }
}

}  // namespace
}  // namespace vivarium
