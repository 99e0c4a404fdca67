#include "hashlife/team.hpp"

#include <bit>

namespace vivarium {

Team::Task Team::awaitTask(int highestLevel, FunctionRef<bool()> isDone) {
  Member& own = members_[threads::self()];
  own.highestLevel = highestLevel;
  idle_ |= uint64_t{1} << threads::self();
  const bool hasNews = threads::spinUntil([&] { return own.hasTask || isStopped_ || isDone(); });
  if (takeIdle(threads::self())) {
    // The thread that it waits for may be waiting for a core.
    if (!hasNews) threads::nap();
    return {};
  }
  while (!threads::spinUntil([&] { return own.hasTask.load(); })) threads::nap();
  own.hasTask = false;
  return own.task;
}

void Team::handOut(int lowestLevel, FunctionRef<Task(int)> split) {
  for (uint64_t idle = idle_; idle != 0; idle &= idle - 1) {
    const int thread = std::countr_zero(idle);
    Member& other = members_[thread];
    if (other.highestLevel < lowestLevel || !takeIdle(thread)) continue;
    other.task = split(other.highestLevel);
    const bool isEmpty = other.task.nodes.empty();
    other.hasTask = true;
    if (isEmpty) return;
  }
}

}  // namespace vivarium
