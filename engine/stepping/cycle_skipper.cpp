#include "stepping/cycle_skipper.hpp"

#include "tree/edit.hpp"

namespace vivarium {

void CycleSkipper::skip(Pattern& pattern, BigInt& generation, const BigInt& target) {
  if (target - generation < kLeastRun) return;
  const Pattern current = tightlyFramed(pattern);
  if (!checkpoint_) {
    checkpoint_ = {current, generation, 2};
    return;
  }
  const BigInt cycle = generation - checkpoint_->generation;
  const Pattern& seen = checkpoint_->pattern;
  // A cycle must be even, because some rules alternate. So must a move, because triangles alternate too.
  bool isRepeat =
      cycle > 0 && !cycle.bit(0) && current.root() == seen.root() && current.level() == seen.level();
  Point move = current.origin() - seen.origin();
  for (int axis = 0; axis < 2; ++axis)
    isRepeat &= topology_.side(axis) == 0 ? !move[axis].bit(0) : move[axis].isZero();
  if (isRepeat) {
    const BigInt cycles = (target - generation) / cycle;
    for (BigInt& along : move) along = along * cycles;
    pattern = pattern.moved(move);
    generation += cycles * cycle;
    checkpoint_.reset();
  } else if (cycle >= checkpoint_->interval) {
    checkpoint_ = {current, generation, cycle << 1};
  }
}

}  // namespace vivarium
