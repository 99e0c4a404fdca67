// Most rules depend wholly or mainly on counts, so the minimiser is given adders as hints to build on.
#include "families/life_like/rule_circuit.hpp"

#include "circuit/minimise.hpp"
#include "families/life_like/arrangements.hpp"

namespace vivarium {
namespace {

using Wires = std::vector<Wire>;

// Adds up wires, where those in column n are worth 2^n, and returns one wire for each bit of the sum.
Wires sumOf(Circuit& circuit, std::vector<Wires> columns) {
  Wires sum;
  for (size_t bit = 0; bit < columns.size(); ++bit) {
    // Each adder's sum goes to the back of the queue, so that the adders form a tree and not a chain.
    Wires column = columns[bit];
    for (size_t next = 0; next + 1 < column.size();) {
      const Wire a = column[next++];
      const Wire b = column[next++];
      Wire odd = circuit.add(Logic::Xor, a, b);
      Wire carry = circuit.add(Logic::And, a, b);
      if (next < column.size()) {
        carry = circuit.add(Logic::Or, carry, circuit.add(Logic::And, odd, column[next]));
        odd = circuit.add(Logic::Xor, odd, column[next++]);
      }
      column.push_back(odd);
      columns.resize(std::max(columns.size(), bit + 2));
      columns[bit + 1].push_back(carry);
    }
    sum.push_back(column.back());
  }
  return sum;
}

// Adds signals that no rotation or reflection changes, which helps to tell Hensel's letters apart. There is
// one set about the edge neighbours and one about the corners. They make a complex rule's circuit a third
// smaller.
void addSymmetricHints(Circuit& circuit) {
  static constexpr std::array<Wire, 8> kRing = {1, 2, 3, 6, 9, 8, 7, 4};
  for (int first = 0; first < 2; ++first) {
    const auto cell = [&](int steps) { return kRing[(first + steps) % 8]; };
    const Wires across = sumOf(circuit, {{cell(0), cell(4)}});
    const Wires along = sumOf(circuit, {{cell(2), cell(6)}});
    sumOf(circuit, {{across[0], along[0]}, {across[1], along[1]}});
    for (int bit = 0; bit < 2; ++bit) circuit.add(Logic::Or, across[bit], along[bit]);

    // These signals say whether any, and whether an odd number, of the four cells are alive with both, one or
    // either of the cells beside them on the ring.
    for (const Logic beside : {Logic::And, Logic::Xor, Logic::Or}) {
      std::array<Wire, 4> each{};
      for (int i = 0; i < 4; ++i)
        each[i] = circuit.add(Logic::And, cell(2 * i), circuit.add(beside, cell(2 * i + 1), cell(2 * i + 7)));
      for (const Logic join : {Logic::Or, Logic::Xor}) {
        const Wire half = circuit.add(join, each[0], each[2]);
        circuit.add(join, half, circuit.add(join, each[1], each[3]));
      }
    }
  }
}

bool isSameUpsideDown(const RuleTable& table) {
  for (unsigned i = 0; i < table.size(); ++i) {
    if (table[i] != table[i >> 6 | (i & 0b000'111'000) | (i & 7) << 6]) return false;
  }
  return true;
}

TruthTable tableOf(const LifeLike& rule) {
  TruthTable table;
  for (int row = 0; row < TruthTable::kRows; ++row) {
    const uint32_t counts = (row & kCentreWeight) != 0 ? rule.survival : rule.birth;
    if (rule.table ? (*rule.table)[row] : (counts >> liveNeighbours(rule.neighbourhood, row) & 1) != 0)
      table.set(row);
  }
  return table;
}

}  // namespace

Circuit circuitOf(const LifeLike& rule) {
  Circuit hints;
  if (rule.neighbourhood != Neighbourhood::Moore) {
    Wires neighbours;
    for (const Offset& to : neighboursOf(rule.neighbourhood))
      neighbours.push_back(Circuit::cell(static_cast<int>(to[1]) + 1, static_cast<int>(to[0]) + 1));
    sumOf(hints, {neighbours});
    return minimise(tableOf(rule), hints, Circuit::kFirstGate);
  }

  // A row's sum serves three rows, and the sum of a pair of rows serves two, so their gates are not counted.
  std::array<Wires, 3> rows;
  for (int row = 0; row < 3; ++row)
    rows[row] = sumOf(hints, {{Circuit::cell(row, 0), Circuit::cell(row, 2), Circuit::cell(row, 1)}});
  const Wires pair = sumOf(hints, {{rows[1][0], rows[2][0]}, {rows[1][1], rows[2][1]}});
  const Wire firstCosted = hints.size();
  sumOf(hints, {{pair[0], rows[0][0]}, {pair[1], rows[0][1]}, {pair[2]}});
  if (rule.table) addSymmetricHints(hints);
  Circuit circuit = minimise(tableOf(rule), hints, firstCosted);
  circuit.isSameUpsideDown = !rule.table || isSameUpsideDown(*rule.table);
  return circuit;
}

}  // namespace vivarium
