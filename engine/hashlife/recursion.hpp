// HashLife's recursion, as one thread runs it: from a batch of nodes to their futures.
//
// When threads share a leap, each has a Recursion of its own. A thread claims a node by changing its memo's
// tag, so no future is computed twice. One that needs a node claimed by another takes on work of the same
// level or lower while it waits. Every wait is thus for something smaller, and none can last for ever.
#pragma once

#include <optional>
#include <vector>

#include "base/scratch.hpp"
#include "base/shared_records.hpp"
#include "hashlife/leap.hpp"
#include "hashlife/team.hpp"

namespace vivarium {

template <int D>
class alignas(threads::kPadding) Recursion {
 public:
  // In 2D, batches of 64 to 2,048 nodes are equally quick.
  static constexpr size_t kLargestBatch = D == 2 ? 256 : 32;

  Recursion(Leap& leap, const Kernel<D>& kernel) : leap_(leap), kernel_(kernel) {}

  // Gets ready for a new attempt at the leap.
  void start();
  // Allocates all the working space that this attempt can need.
  void reserve();
  // Between these two calls, the recursion shares the leap with a team. `shared` is indexed by level.
  void join(Team& team, std::span<std::optional<SharedRecords>> shared);
  void leave();

  // These two throw Interrupted, which is the only way that `help` ends.
  NodeId futureOf(int level, NodeId id) { return *futuresOf(level, {&id, 1}); }
  void help();

  // Gives the number of futures computed since the last call, and whether any of them is in the store.
  std::pair<size_t, bool> takeProgress() {
    return {std::exchange(nodeCount_, 0), std::exchange(hasStoredNodes_, false)};
  }

  // Visits the nodes that are being worked on.
  void visit(Roots::Visitor& visitor);
  void abandon();

 private:
  static constexpr int kChildren = 1 << D;
  static constexpr int kParts = D == 2 ? 9 : 27;
  static constexpr int kRecordWords = kChildren + Store::kMemoWords;
  static constexpr int kBlockLevel = Block<D>::kLevel;
  // A memo's node is in the low half of this word and its tag in the high half, so both change at once.
  using Memo = uint64_t __attribute__((may_alias));

  struct Level {
    RecordSet* nodes = nullptr;
    RecordAdder adder;
    // These are the overlapping nodes of this level that the batch above is working on, and their futures.
    Scratch<> parts;
    Scratch<> quarters;
    Scratch<> futures;
    // These are the indexes of the nodes that have no memo yet, and those nodes that this thread has claimed.
    Scratch<> unknown;
    Scratch<> claimed;
    // These nodes are this thread's to compute or to hand out, and are in no batch yet.
    std::span<const NodeId> unstarted;
    // These are the children of the batch that is being computed.
    Scratch<> children;
    // This is a running mean of the nodes, of all levels, that it takes to compute one of this level.
    float nodesEach = 1;

    uint32_t* record(NodeId id) const { return nodes->at<kRecordWords>(id); }
    Memo* memo(NodeId id) const { return reinterpret_cast<Memo*>(record(id) + kChildren); }
  };

  bool isInTeam() const { return threads::kExist && team_ != nullptr; }

  const NodeId* futuresOf(int level, std::span<const NodeId> ids);
  size_t claim(int level, const NodeId* ids, size_t unknowns);
  void computeAll(int level, std::span<const NodeId> nodes);
  void compute(int level, std::span<const NodeId> batch);
  void stepNodes(int level, const NodeId* children, size_t count);
  const NodeId* partFutures(int level, const NodeId* children, size_t count);
  const NodeId* partMiddles(int level, const NodeId* children, size_t count);
  void stepSmallest(int level, const NodeId* children, size_t count, int generations);
  void internAll(int level, const uint32_t* keys, size_t count, Scratch<>& ids);
  void internAll(int level, const uint32_t* keys, size_t count, NodeId* ids);

  void helpUntil(int highestLevel, FunctionRef<bool()> isDone);
  bool canSplit(int level, int ownLevel) const;
  Team::Task splitOff(int ownLevel, int highestLevel);
  // Only the first thread reads the clock, which need not be one that threads can share.
  bool isPastDeadline() const {
    return threads::self() == 0 && (leap_.deadline.hasPassed() || leap_.endOfAttempt.hasPassed());
  }

  Leap& leap_;
  const Kernel<D>& kernel_;
  Team* team_ = nullptr;
  std::vector<Level> levels_;
  // None of these is in use across a recursion, so all levels share them.
  Scratch<> keys_;
  Scratch<> ids_;
  Scratch<> leafWords_;
  Scratch<BlockLeaves<D>> blocks_;

  size_t nodeCount_ = 0;
  size_t nodesSinceClock_ = 0;
  bool hasStoredNodes_ = false;
};

}  // namespace vivarium
