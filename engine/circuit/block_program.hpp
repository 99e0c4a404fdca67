// Expands the circuit for one cell into a program that steps a whole block.
#pragma once

#include "circuit/program.hpp"

namespace vivarium {

// With a direction, the program does the work of Reader and Writer in kernel/job_io.hpp. Its two vectors of
// diffs show where the target changed: in any strip, and in the end strips. With no direction, it steps
// a block that has no neighbours, as Kernel::stepMiddle needs.
std::vector<Instruction> blockProgram(const Circuit& circuit, std::optional<Direction> direction);

}  // namespace vivarium
