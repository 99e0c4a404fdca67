// A program is straight-line code on 128-bit vectors. It is generated at run time, and run once for each job.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/record_set.hpp"
#include "base/threads.hpp"
#include "circuit/circuit.hpp"
#include "kernel/kernel.hpp"

namespace vivarium {

// A value is the result of an instruction, and has that instruction's number. Value 0 is all zeros.
using Value = uint16_t;

struct Instruction {
  enum Op : uint16_t {
    // Operations 0 to 3 are those of Logic, on values a and b.
    kShiftDown = 4,  // shifts each lane of value a by n bits
    kShiftUp,
    kLanesFrom,  // takes lanes n onward of value a, and then the first lanes of value b
    kLoad,       // loads vector n at pointer b
    kStore,      // stores value a as vector n at pointer b
  };
  // Pointers 0 to 3 are a job's sources.
  static constexpr uint16_t kTarget = 4;
  static constexpr uint16_t kDiffs = 5;
  // Each job has this many vectors in which to report where its target changed.
  static constexpr int kDiffVectors = 2;

  uint16_t op = 0;
  Value a = 0;
  Value b = 0;
  uint16_t n = 0;
};

// Collects instructions, and merges equal ones. A load after a store to the same place would thus be stale.
class ProgramWriter {
 public:
  Value add(Instruction instruction);
  Value add(Logic logic, Value a, Value b);
  // Instruction 0 is blank, and is never run.
  std::vector<Instruction> instructions() const;

 private:
  RecordSet known_{Budget::unlimited(), 2, 2};
};

class Program {
 public:
  using Function = void (*)(const Job<2>* const* jobs, size_t count, Vec<2>* diffs);

  // `compile` turns a WebAssembly module into a function, or null on failure. `release` frees the function.
  // Each thread has a table of functions of its own, so another thread must compile the module again, `as`
  // the function that the first one got.
  struct Compiler {
    Function (*compile)(std::span<const uint8_t> module, Function as);
    void (*release)(Function function);
  };
  // Without a compiler, as in a native build, programs are interpreted.
  static inline const Compiler* compiler = nullptr;

  explicit Program(std::vector<Instruction> instructions);
  ~Program();
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;

  // Allocates what so many threads would need to interpret the program.
  void prepareFor(int threadCount) const;

  void run(std::span<const Job<2>* const> jobs, Vec<2>* diffs) const {
    if (jobs.empty()) return;
    std::optional<Function>& own = compiled_[threads::self()];
    if (!own) own = compiler->compile(module_, *compiled_[0]);
    *own != nullptr ? (*own)(jobs.data(), jobs.size(), diffs) : interpret(jobs, diffs);
  }

 private:
  void interpret(std::span<const Job<2>* const> jobs, Vec<2>* diffs) const;

  std::vector<Instruction> instructions_;
  std::vector<uint8_t> module_;
  mutable std::array<std::optional<Function>, threads::kMost> compiled_;  // by thread, once it has tried
};

// Encodes a module that imports the engine's memory as e.m, and exports a Program::Function as f.
std::vector<uint8_t> webAssemblyOf(std::span<const Instruction> instructions);

}  // namespace vivarium
