// A 2D kernel of one plane for any circuit. It runs about as fast as a kernel written for the same rule.
#pragma once

#include "circuit/block_program.hpp"

namespace vivarium {

// The programs for a circuit, each made when it is first needed. Kernels of the same rule may share them.
class CircuitPrograms {
 public:
  explicit CircuitPrograms(Circuit circuit) : circuit_(std::move(circuit)) {}

  const Circuit& circuit() const { return circuit_; }
  const Program& get(std::optional<Direction> direction) {
    std::optional<Program>& program = programs_[direction ? static_cast<int>(*direction) : 2];
    return program ? *program : program.emplace(blockProgram(circuit_, direction));
  }

 private:
  Circuit circuit_;
  std::array<std::optional<Program>, 3> programs_;
};

std::unique_ptr<Kernel<2>> makeCircuitKernel(std::shared_ptr<CircuitPrograms> programs);

}  // namespace vivarium
