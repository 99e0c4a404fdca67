#include "board/errors.hpp"

namespace vivarium::errors {
namespace {

using Code = Error::Code;

// An amount of memory in the largest unit that it fills, with one decimal place up to 10 units.
Message amountOf(uint64_t bytes) {
  if (bytes < 1024) return Message("memory.bytes", bytes);
  const int bits = bytes < 1 << 20 ? 10 : 20;
  uint64_t tenths = (bytes * 10 + (1 << (bits - 1))) >> bits;
  if (tenths > 100) tenths -= tenths % 10;
  return bits == 10 ? Message("memory.kibibytes", tenths) : Message("memory.mebibytes", tenths);
}

Message causeOfFailure(const Message& overLimit) {
  return !std::exchange(hasMachineRunOut, false) ? overLimit : Message("memory.sharedIsFull");
}

}  // namespace

Error outOfMemory(uint64_t limit) {
  const Message cause = causeOfFailure(Message("memory.overLimit", amountOf(limit)));
  return {Code::MemoryLimit, Message("memory.nothingChanged", cause)};
}

Error stoppedOutOfMemory(uint64_t limit, const BigInt& generation) {
  const Message cause = causeOfFailure(Message("memory.outgrown", amountOf(limit)));
  return {Code::MemoryLimit, Message("memory.stopped", cause, generation)};
}

Error beyondLastGeneration() { return {Code::TooLarge, Message("board.beyondLastGeneration", kLimitBits)}; }

Error beyondSpace() { return {Code::TooLarge, Message("board.beyondSpace", kLimitBits)}; }

Error noSuchState(const Automaton& rule, int state) {
  return {Code::BadArgument, Message("board.noSuchState", rule.label(), state, rule.states().count() - 1)};
}

Error outsideGrid(const Automaton& rule) {
  return {Code::BadArgument, Message("board.outsideGrid", rule.label())};
}

Error offPlane(const Automaton& rule) { return {Code::BadArgument, Message("board.offPlane", rule.label())}; }

Error ruleDropsCells(const Automaton& rule) {
  return {Code::BadRule, Message("board.ruleDropsCells", rule.label())};
}

Error outOfRange(std::string_view argument) {
  return {Code::BadArgument, Message("board.outOfRange", argument)};
}

Error soupTooLarge(int64_t most) { return {Code::TooLarge, Message("board.fillTooLarge", most)}; }

}  // namespace vivarium::errors
