// A circuit computes a function of a cell's 3×3 neighbourhood, with logic gates of two inputs.
//
// Every gate gives 0 from two zeros, and so does every rule in its stored form. So no NOT gate is needed: any
// such circuit with inverters has an equivalent of the same size without them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/unrolled.hpp"

namespace vivarium {

enum class Logic : uint8_t { And, AndNot, Or, Xor };

template <class Bits>
[[gnu::always_inline]] inline Bits apply(Logic logic, Bits a, Bits b) {
  switch (logic) {
    case Logic::And:
      return a & b;
    case Logic::AndNot:
      return a & ~b;
    case Logic::Or:
      return a | b;
    default:
      return a ^ b;
  }
}

// Bit n is the output for the neighbourhood whose cells, NW N NE W centre E SW S SE, are the bits of n from
// the highest down.
struct TruthTable {
  using Part = uint64_t __attribute__((vector_size(16)));
  static constexpr int kParts = 4;
  static constexpr int kRows = 512;
  std::array<Part, kParts> parts{};

  void set(int row) { parts[row / 128][row / 64 % 2] |= uint64_t{1} << row % 64; }
  // Gives the table whose output is one of the nine cells, counted from NW.
  static TruthTable ofCell(int cell) {
    TruthTable table;
    for (int row = 0; row < kRows; ++row) {
      if ((row >> (8 - cell) & 1) != 0) table.set(row);
    }
    return table;
  }
  [[gnu::always_inline]] bool isEmpty() const {
    const Part any = parts[0] | parts[1] | parts[2] | parts[3];
    return (any[0] | any[1]) == 0;
  }

  template <class Each>
  [[gnu::always_inline]] static TruthTable of(const Each& each) {
    return {{each(0), each(1), each(2), each(3)}};
  }
  [[gnu::always_inline]] TruthTable operator~() const {
    return of([&](int i) INLINED { return ~parts[i]; });
  }
  [[gnu::always_inline]] TruthTable operator&(const TruthTable& b) const {
    return of([&](int i) INLINED { return parts[i] & b.parts[i]; });
  }
  [[gnu::always_inline]] TruthTable operator|(const TruthTable& b) const {
    return of([&](int i) INLINED { return parts[i] | b.parts[i]; });
  }
  [[gnu::always_inline]] TruthTable operator^(const TruthTable& b) const {
    return of([&](int i) INLINED { return parts[i] ^ b.parts[i]; });
  }
};

// A wire is the output of a gate, and has that gate's number.
using Wire = uint16_t;

struct Gate {
  Logic logic = Logic::And;
  Wire a = 0;
  Wire b = 0;
};

struct Circuit {
  // Wire 0 is always 0, and the next nine are the cells, in a truth table's order. They have blank gates.
  static constexpr Wire kFirstGate = 10;
  static constexpr Wire cell(int row, int column) { return 1 + 3 * row + column; }

  // Each gate comes after the gates that it reads.
  std::vector<Gate> gates = std::vector<Gate>(kFirstGate);
  Wire output = 0;
  // This is true if swapping the top and bottom rows never changes the output.
  bool isSameUpsideDown = false;

  Wire size() const { return static_cast<Wire>(gates.size()); }
  Wire add(Logic logic, Wire a, Wire b) {
    gates.push_back({logic, a, b});
    return size() - 1;
  }
};

}  // namespace vivarium
