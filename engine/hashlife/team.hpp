// The threads of one attempt at a leap, and how they pass work to each other.
//
// A thread with nothing to do says so, and the next busy thread to notice hands it some nodes that it has not
// started on. So a busy thread's lists are its own, and cost it no atomic operations.
#pragma once

#include <array>
#include <atomic>
#include <span>

#include "base/function_ref.hpp"
#include "base/threads.hpp"
#include "tree/store.hpp"

namespace vivarium {

class Team {
 public:
  // Nodes of one level whose futures are to be computed.
  struct Task {
    int level = 0;
    std::span<const NodeId> nodes;
  };

  // Waits a moment for a task of at most `highestLevel`, or for `isDone`. The task is empty if none came.
  Task awaitTask(int highestLevel, FunctionRef<bool()> isDone);

  bool hasIdleThreads() const { return idle_ != 0; }
  // Gives a task to each idle thread that can take one of `lowestLevel`, until `split` makes an empty one.
  void handOut(int lowestLevel, FunctionRef<Task(int highestLevel)> split);

  void stop() { isStopped_ = true; }
  bool isStopped() const { return isStopped_; }

 private:
  struct alignas(threads::kPadding) Member {
    std::atomic<int> highestLevel = 0;
    std::atomic<bool> hasTask = false;
    Task task;
  };

  // Whoever clears a thread's bit decides what that thread does next.
  bool takeIdle(int thread) { return (idle_.fetch_and(~(uint64_t{1} << thread)) >> thread & 1) != 0; }

  std::array<Member, threads::kMost> members_;
  alignas(threads::kPadding) std::atomic<uint64_t> idle_ = 0;
  alignas(threads::kPadding) std::atomic<bool> isStopped_ = false;
};

}  // namespace vivarium
