// Writes a program in WebAssembly's binary format. Each value is a local, and the browser's compiler
// finds registers for them.
#include <initializer_list>

#include "circuit/program.hpp"

namespace vivarium {
namespace {

// NOLINTBEGIN(readability-identifier-naming): the specification's names
enum Code : uint8_t {
  loop = 0x03,
  end = 0x0B,
  br_if = 0x0D,
  local_get = 0x20,
  local_set = 0x21,
  local_tee = 0x22,
  i32_load = 0x28,
  i32_const = 0x41,
  i32_add = 0x6A,
  i32_sub = 0x6B,
  no_result = 0x40,
  func = 0x60,
  v128 = 0x7B,
  i32 = 0x7F,
  // Each of the remaining codes is written after this prefix.
  simd = 0xFD,
  v128_load = 0x00,
  v128_store = 0x0B,
  i8x16_shuffle = 0x0D,
  v128_and = 0x4E,
  i32x4_shl = 0xAB,
  i32x4_shr_u = 0xAD,
};
// NOLINTEND(readability-identifier-naming)
enum Section : uint8_t { kTypes = 1, kImports = 2, kFunctions = 3, kExports = 7, kCode = 10 };

// The locals are the three parameters, then the job's pointers, and then the values.
constexpr unsigned kJobs = 0;
constexpr unsigned kCount = 1;
constexpr unsigned kDiffs = 2;
constexpr unsigned kFirstPointer = 3;
constexpr unsigned kJobPointers = Instruction::kTarget + 1;
constexpr unsigned kFirstValue = kFirstPointer + kJobPointers;
constexpr unsigned kPointerBytes = 4;
constexpr unsigned kVectorBytes = 16;

struct Output {
  std::vector<uint8_t> bytes;

  // Writes each number in LEB128, in which a number below 128 is just its byte.
  void put(std::initializer_list<unsigned> numbers) {
    for (unsigned number : numbers) {
      for (; number >= 128; number >>= 7) bytes.push_back(number | 128);
      bytes.push_back(number);
    }
  }
  void putSimd(unsigned code) {
    bytes.push_back(simd);
    put({code});
  }
  void putSized(const Output& content) {
    put({static_cast<unsigned>(content.bytes.size())});
    for (const uint8_t byte : content.bytes) bytes.push_back(byte);
  }
  void putSection(Section section, std::initializer_list<unsigned> numbers) {
    Output content;
    content.put(numbers);
    put({section});
    putSized(content);
  }
};

void putInstruction(Output& out, const Instruction& instruction, unsigned value) {
  const auto [op, a, b, n] = instruction;
  if (op == Instruction::kLoad || op == Instruction::kStore) {
    out.put({local_get, b == Instruction::kDiffs ? kDiffs : kFirstPointer + b});
    if (op == Instruction::kStore) out.put({local_get, kFirstValue + a});
    out.putSimd(op == Instruction::kStore ? v128_store : v128_load);
    out.put({4, kVectorBytes * n});  // aligned to 2^4, at this offset
  } else if (op == Instruction::kShiftDown || op == Instruction::kShiftUp) {
    out.put({local_get, kFirstValue + a, i32_const, n});
    out.putSimd(op == Instruction::kShiftUp ? i32x4_shl : i32x4_shr_u);
  } else {
    out.put({local_get, kFirstValue + a, local_get, kFirstValue + b});
    // The codes of and, and-not, or and xor are consecutive, and in the order of Logic.
    out.putSimd(op == Instruction::kLanesFrom ? i8x16_shuffle : v128_and + op);
    for (unsigned byte = 0; op == Instruction::kLanesFrom && byte < kVectorBytes; ++byte)
      out.put({4 * n + byte});
  }
  if (op != Instruction::kStore) out.put({local_set, kFirstValue + value});
}

Output bodyOf(std::span<const Instruction> instructions) {
  Output body;
  body.put({2, kJobPointers, i32, static_cast<unsigned>(instructions.size()), v128, loop, no_result});
  for (unsigned pointer = 0; pointer < kJobPointers; ++pointer)
    body.put({local_get, kJobs, i32_load, 2, 0, i32_load, 2, kPointerBytes * pointer, local_set,
              kFirstPointer + pointer});
  for (unsigned value = 1; value < instructions.size(); ++value)
    putInstruction(body, instructions[value], value);
  body.put({local_get, kJobs, i32_const, kPointerBytes, i32_add, local_set, kJobs});
  body.put(
      {local_get, kDiffs, i32_const, kVectorBytes * Instruction::kDiffVectors, i32_add, local_set, kDiffs});
  body.put({local_get, kCount, i32_const, 1, i32_sub, local_tee, kCount, br_if, 0, end, end});
  return body;
}

}  // namespace

std::vector<uint8_t> webAssemblyOf(std::span<const Instruction> instructions) {
  Output module;
  module.put({0, 'a', 's', 'm', 1, 0, 0, 0});
  module.putSection(kTypes, {1, func, 3, i32, i32, i32, 0});
  if constexpr (threads::kExist) {
    // A shared memory must state its largest size, which is 2^16 pages.
    module.putSection(kImports, {1, 1, 'e', 1, 'm', 2, 3, 0, 1 << 16});
  } else {
    module.putSection(kImports, {1, 1, 'e', 1, 'm', 2, 0, 0});  // a memory of any size
  }
  module.putSection(kFunctions, {1, 0});
  module.putSection(kExports, {1, 1, 'f', 0, 0});
  Output code;
  code.put({1});
  code.putSized(bodyOf(instructions));
  module.put({kCode});
  module.putSized(code);
  return std::move(module.bytes);
}

}  // namespace vivarium
