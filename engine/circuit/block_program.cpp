#include "circuit/block_program.hpp"

#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

using B = Block<2>;

class BlockWriter {
 public:
  BlockWriter(const Circuit& circuit, std::optional<Direction> direction)
      : circuit_(circuit), isAlone_(!direction), isForward_(direction != Direction::Backward) {}

  std::vector<Instruction> write() {
    std::array<Value, 2> changed{};  // in the inner strips, and in the end ones
    for (uint16_t strip = 0; strip < B::kStrips; ++strip) {
      // Reading every other strip upside down gives two strips the same last two rows, so they share gates.
      const int down = circuit_.isSameUpsideDown && strip % 2 == 1 ? -1 : 1;
      values_.assign(circuit_.size(), 0);
      const Value next = valueOf(circuit_.output, strip + 1, down);
      if (!isAlone_) {
        const Value old = program_.add({Instruction::kLoad, 0, Instruction::kTarget, strip});
        Value& some = changed[isAtEnd(isForward_, strip, B::kStrips) ? 1 : 0];
        some = program_.add(Logic::Or, some, program_.add(Logic::Xor, old, next));
      }
      program_.add({Instruction::kStore, next, Instruction::kTarget, strip});
    }
    if (!isAlone_) {
      program_.add(
          {Instruction::kStore, program_.add(Logic::Or, changed[0], changed[1]), Instruction::kDiffs, 0});
      program_.add({Instruction::kStore, changed[1], Instruction::kDiffs, 1});
    }
    return program_.instructions();
  }

 private:
  Value valueOf(Wire wire, int level, int down) {
    if (wire == 0 || values_[wire] != 0) return values_[wire];
    if (wire < Circuit::kFirstGate) return cells(level + down * ((wire - 1) / 3 - 1), (wire - 1) % 3);
    const Gate& gate = circuit_.gates[wire];
    const Value a = valueOf(gate.a, level, down);
    return values_[wire] = program_.add(gate.logic, a, valueOf(gate.b, level, down));
  }

  // Gives a strip of the sources and their margin, shifted to be the left, centre or right neighbours.
  Value cells(int strip, int column) {
    const auto shift = static_cast<uint16_t>(isForward_ ? column : 2 - column);
    const Value own = rows(strip, 0);
    if (shift == 0) return own;
    const Value moved =
        program_.add({isForward_ ? Instruction::kShiftDown : Instruction::kShiftUp, own, 0, shift});
    if (isAlone_) return moved;
    const auto back = static_cast<uint16_t>(B::kSide - shift);
    const Value rest =
        program_.add({isForward_ ? Instruction::kShiftUp : Instruction::kShiftDown, rows(strip, 1), 0, back});
    return program_.add(Logic::Or, moved, rest);
  }

  Value rows(int strip, int source) {
    const int stored = isForward_ ? strip : strip - 2;
    const auto load = [&](int from) {
      return program_.add({Instruction::kLoad, 0, static_cast<uint16_t>(from),
                           static_cast<uint16_t>(stored & (B::kStrips - 1))});
    };
    const Value own = load(source);
    if (stored >= 0 && stored < B::kStrips) return own;
    const Value beyond = isAlone_ ? own : load(source + 2);
    return program_.add(stored < 0 ? Instruction{Instruction::kLanesFrom, beyond, own, B::kLanes - 1}
                                   : Instruction{Instruction::kLanesFrom, own, beyond, 1});
  }

  const Circuit& circuit_;
  bool isAlone_;
  bool isForward_;
  ProgramWriter program_;
  std::vector<Value> values_;  // the value of each wire, for the current strip
};

}  // namespace

std::vector<Instruction> blockProgram(const Circuit& circuit, std::optional<Direction> direction) {
  return BlockWriter(circuit, direction).write();
}

}  // namespace vivarium
