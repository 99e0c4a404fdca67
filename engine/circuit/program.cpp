#include "circuit/program.hpp"

#include <bit>

namespace vivarium {
namespace {

// This is the interpreter's working space, which all programs share.
std::array<std::vector<Vec<2>>, threads::kMost> valuesByThread;

}  // namespace

Value ProgramWriter::add(Instruction instruction) {
  return known_.intern(std::bit_cast<std::array<uint32_t, 2>>(instruction).data());
}

Value ProgramWriter::add(Logic logic, Value a, Value b) {
  if (logic != Logic::AndNot && a < b) std::swap(a, b);
  if (b == 0) return logic == Logic::And ? 0 : a;
  return add({static_cast<uint16_t>(logic), a, b});
}

std::vector<Instruction> ProgramWriter::instructions() const {
  std::vector<Instruction> all(known_.size());
  for (size_t i = 0; i < all.size(); ++i)
    std::memcpy(static_cast<void*>(&all[i]), known_.at(i), sizeof all[i]);
  return all;
}

Program::Program(std::vector<Instruction> instructions) : instructions_(std::move(instructions)) {
  if (compiler != nullptr) module_ = webAssemblyOf(instructions_);
  compiled_[0] = compiler != nullptr ? compiler->compile(module_, nullptr) : nullptr;
  if (*compiled_[0] == nullptr) compiled_.fill(nullptr);
}

Program::~Program() {
  if (*compiled_[0] != nullptr) compiler->release(*compiled_[0]);
}

void Program::prepareFor(int threadCount) const {
  for (std::vector<Vec<2>>& values : std::span(valuesByThread).first(threadCount)) {
    if (values.size() < instructions_.size()) values.resize(instructions_.size());
  }
}

void Program::interpret(std::span<const Job<2>* const> jobs, Vec<2>* diffs) const {
  if (!threads::areSharing()) prepareFor(1);
  Vec<2>* values = valuesByThread[threads::self()].data();
  for (const Job<2>* job : jobs) {
    for (size_t i = 1; i < instructions_.size(); ++i) {
      const auto [op, a, b, n] = instructions_[i];
      switch (op) {
        case Instruction::kShiftDown:
          values[i] = values[a] >> n;
          break;
        case Instruction::kShiftUp:
          values[i] = values[a] << n;
          break;
        case Instruction::kLanesFrom:
          for (int lane = 0; lane < 4; ++lane) values[i][lane] = values[lane + n < 4 ? a : b][(lane + n) % 4];
          break;
        case Instruction::kLoad:
          values[i] = (b == Instruction::kTarget ? job->target : job->sources[b])[n];
          break;
        case Instruction::kStore:
          (b == Instruction::kTarget ? job->target : diffs)[n] = values[a];
          break;
        default:
          values[i] = apply(static_cast<Logic>(op), values[a], values[b]);
      }
    }
    diffs += Instruction::kDiffVectors;
  }
}

}  // namespace vivarium
