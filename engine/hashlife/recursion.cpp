#include "hashlife/recursion.hpp"

#include <algorithm>

#include "base/prefetch.hpp"
#include "hashlife/parts.hpp"

namespace vivarium {
namespace {

template <int D>
constexpr auto kGrandchildren = grandchildrenOfParts<D == 2 ? 9 : 27, 1 << D>();

// A list is split only if it is likely to take this many nodes to compute, which is some microseconds.
template <int D>
constexpr float kLeastToSplit = D == 2 ? 32 : 4;

// The loop is unrolled only in 2D. In 3D that would be much code, and the kernel takes most of the time.
template <int D, int kCount, class Body>
[[gnu::always_inline]] inline void forEachIndex(const Body& body) {
  if constexpr (D == 2) return unrolled<kCount>(body);
  for (int i = 0; i < kCount; ++i) body(i);
}

constexpr uint64_t memoOf(NodeId future, uint32_t tag) { return uint64_t{tag} << 32 | future; }
constexpr NodeId futureIn(uint64_t memo) { return static_cast<NodeId>(memo); }
constexpr uint32_t tagIn(uint64_t memo) { return memo >> 32; }

}  // namespace

template <int D>
void Recursion<D>::start() {
  levels_.resize(std::max(levels_.size(), leap_.records.size()));
  for (size_t level = 0; level < leap_.records.size(); ++level) {
    levels_[level].nodes = leap_.records[level];
    levels_[level].unstarted = {};
    // The future of the empty node is known at every level.
    if (std::cmp_greater_equal(level, leap_.lowestLevel))
      *levels_[level].memo(0) = memoOf(0, leap_.tagAt(static_cast<int>(level)));
  }
}

template <int D>
void Recursion<D>::reserve() {
  constexpr size_t kMostParts = kLargestBatch * kParts;
  for (size_t level = leap_.lowestLevel; level < leap_.records.size(); ++level) {
    Level& here = levels_[level];
    for (Scratch<>* list : {&here.parts, &here.futures, &here.unknown, &here.claimed})
      list->reserve(kMostParts);
    for (Scratch<>* list : {&here.quarters, &here.children}) list->reserve(kLargestBatch * kChildren);
  }
  keys_.reserve(kMostParts * kChildren);
  ids_.reserve(kMostParts);
  leafWords_.reserve(kMostParts * kernel_.shape().leafWords());
  blocks_.reserve(kMostParts);
}

template <int D>
void Recursion<D>::join(Team& team, std::span<std::optional<SharedRecords>> shared) {
  team_ = &team;
  for (size_t level = 0; level < shared.size(); ++level) {
    if (std::optional<SharedRecords>& records = shared[level]) levels_[level].adder = RecordAdder(*records);
  }
}

template <int D>
void Recursion<D>::leave() {
  team_ = nullptr;
  for (Level& level : levels_) std::exchange(level.adder, {}).blankUnused();
}

template <int D>
void Recursion<D>::visit(Roots::Visitor& visitor) {
  for (size_t level = kBlockLevel; level < levels_.size(); ++level) {
    for (NodeId& id : levels_[level].parts.taken()) visitor(static_cast<int>(level), id);
    for (NodeId& id : levels_[level].quarters.taken()) visitor(static_cast<int>(level), id);
  }
}

template <int D>
void Recursion<D>::abandon() {
  for (Level& level : levels_) {
    level.parts.take(0);
    level.quarters.take(0);
  }
}

// Gives the middle of each node, 2^(level - 2) generations on, or 2^exponent if that is fewer. The loops
// select nodes without a branch, for the reason given in base/record_batches.cpp.
template <int D>
[[gnu::noinline]] const NodeId* Recursion<D>::futuresOf(int level, std::span<const NodeId> ids) {
  Level& here = levels_[level];
  NodeId* futures = here.futures.take(ids.size());
  uint32_t* unknown = here.unknown.take(ids.size());
  const uint32_t tag = leap_.tagAt(level);
  const bool isShared = isInTeam();
  const auto read = [&](NodeId id) INLINED { return loadWord(here.memo(id), isShared); };
  size_t unknowns = 0;
  for (size_t i = 0; i < ids.size(); ++i) {
    const uint64_t memo = read(ids[i]);
    futures[i] = futureIn(memo);
    unknown[unknowns] = i;
    unknowns += tagIn(memo) != tag ? 1 : 0;
  }
  if (unknowns == 0) return futures;

  const size_t count = claim(level, ids.data(), unknowns);
  computeAll(level, here.claimed.taken().first(count));
  for (size_t i = 0; i < unknowns; ++i) {
    const NodeId id = ids[unknown[i]];
    if (isShared && tagIn(read(id)) != tag)
      helpUntil(level, [memo = here.memo(id), tag] { return tagIn(loadShared(memo)) == tag; });
    futures[unknown[i]] = futureIn(read(id));
  }
  return futures;
}

// Claims each unknown node that nobody has claimed, which also drops repeats. Returns how many it got.
template <int D>
size_t Recursion<D>::claim(int level, const NodeId* ids, size_t unknowns) {
  Level& here = levels_[level];
  const uint32_t* unknown = here.unknown.taken().data();
  NodeId* claimed = here.claimed.take(unknowns);
  const uint32_t tag = leap_.tagAt(level);
  const uint32_t claimedTag = leap_.claimedTag;
  const bool isShared = isInTeam();
  size_t count = 0;
  for (size_t i = 0; i < unknowns; ++i) {
    Memo* memo = here.memo(claimed[count] = ids[unknown[i]]);
    if (isShared) {
      uint64_t old = loadShared(memo);
      if (tagIn(old) != claimedTag && tagIn(old) != tag && replaceShared(memo, old, memoOf(0, claimedTag)))
        ++count;
    } else {
      count += tagIn(std::exchange(*memo, memoOf(0, claimedTag))) != claimedTag ? 1 : 0;
    }
  }
  return count;
}

template <int D>
void Recursion<D>::computeAll(int level, std::span<const NodeId> nodes) {
  std::span<const NodeId>& unstarted = levels_[level].unstarted;
  for (unstarted = nodes; !unstarted.empty();) {
    if (isInTeam() && team_->hasIdleThreads()) {
      int lowest = level;
      while (lowest < std::ssize(leap_.records) && !canSplit(lowest, level)) ++lowest;
      if (lowest < std::ssize(leap_.records))
        team_->handOut(lowest, [&](int highestLevel) { return splitOff(level, highestLevel); });
    }
    const std::span batch = unstarted.first(std::min(leap_.batchSize, unstarted.size()));
    unstarted = unstarted.subspan(batch.size());
    const size_t before = nodeCount_;
    compute(level, batch);
    if (!isInTeam()) continue;
    float& each = levels_[level].nodesEach;
    each += (static_cast<float>(nodeCount_ - before) / static_cast<float>(batch.size()) - each) / 8;
  }
}

// Gives away half of the highest list that it can, as the largest tasks need the fewest hand-overs.
template <int D>
Team::Task Recursion<D>::splitOff(int ownLevel, int highestLevel) {
  for (int level = highestLevel; level >= ownLevel; --level) {
    if (!canSplit(level, ownLevel)) continue;
    const std::span<const NodeId> all = levels_[level].unstarted;
    levels_[level].unstarted = all.first(all.size() / 2);
    return {level, all.subspan(all.size() / 2)};
  }
  return {};
}

template <int D>
bool Recursion<D>::canSplit(int level, int ownLevel) const {
  const Level& here = levels_[level];
  if (here.unstarted.size() < (level == ownLevel ? 2 : 1)) return false;
  return threads::sharesAllWork ||
         static_cast<float>(here.unstarted.size()) * here.nodesEach >= kLeastToSplit<D>;
}

template <int D>
void Recursion<D>::help() {
  helpUntil(static_cast<int>(leap_.records.size()) - 1, [] { return false; });
}

template <int D>
void Recursion<D>::helpUntil(int highestLevel, FunctionRef<bool()> isDone) {
  while (!isDone()) {
    const Team::Task task = team_->awaitTask(highestLevel, isDone);
    if (!task.nodes.empty()) {
      computeAll(task.level, task.nodes);
    } else if (!isDone() && (team_->isStopped() || isPastDeadline())) {
      throw Interrupted();
    }
  }
}

// Computes the future of each node of the batch, and stores it as that node's memo.
template <int D>
[[gnu::noinline]] void Recursion<D>::compute(int level, std::span<const NodeId> batch) {
  Level& here = levels_[level];
  const size_t count = batch.size();
  NodeId* children = here.children.take(count * kChildren);
  for (size_t i = 0; i < count; ++i)
    std::memcpy(children + i * kChildren, here.record(batch[i]), sizeof(NodeId) * kChildren);
  const auto intern = [this](int set, const uint32_t* keys, size_t some, NodeId* ids) {
    internAll(set, keys, some, ids);
  };
  SmallSquares* squares = level == kBlockLevel && leap_.squares ? &*leap_.squares : nullptr;
  if (squares != nullptr) squares->leavesToSquares(here.children.taken(), intern);
  if (level == leap_.lowestLevel) {
    stepSmallest(level, children, count, 1 << std::min(leap_.exponent, level - 2));
  } else {
    stepNodes(level, children, count);
  }
  if (squares != nullptr) {
    squares->squaresToLeaves(ids_.taken(), intern);
    if (!isInTeam()) squares->clearIfLarge();
  }

  const NodeId* futures = ids_.taken().data();
  const uint32_t tag = leap_.tagAt(level);
  const bool isShared = isInTeam();
  for (size_t i = 0; i < count; ++i) storeWord(here.memo(batch[i]), memoOf(futures[i], tag), isShared);
  hasStoredNodes_ = hasStoredNodes_ || level >= kBlockLevel;
  nodeCount_ += count;
  nodesSinceClock_ += count;
  if (isShared && team_->isStopped()) throw Interrupted();
  if (nodesSinceClock_ < (D == 2 ? 1024 : 64)) return;
  nodesSinceClock_ = 0;
  if (isPastDeadline()) throw Interrupted();
}

// Leaves the nodes' futures in ids_, in two stages. The first takes the middles of the overlapping parts half
// way in time, or leaves them as they are in a shorter leap. The second groups those middles into overlapping
// quarters, and takes them the rest of the way.
template <int D>
void Recursion<D>::stepNodes(int level, const NodeId* children, size_t count) {
  const NodeId* middles =
      leap_.exponent >= level - 2 ? partFutures(level, children, count) : partMiddles(level, children, count);
  NodeId* keys = keys_.take(count * kChildren * kChildren);
  for (size_t node = 0; node < count; ++node) {
    forEachIndex<D, kChildren * kChildren>([&](int i) INLINED {
      keys[node * kChildren * kChildren + i] =
          middles[node * kParts + kCorners[i / kChildren] + kCorners[i % kChildren]];
    });
  }
  Scratch<>& quarters = levels_[level - 1].quarters;
  internAll(level - 1, keys, count * kChildren, quarters);
  internAll(level - 1, futuresOf(level - 1, quarters.taken()), count, ids_);
}

// Gives the futures of each node's overlapping parts.
template <int D>
[[gnu::noinline]] const NodeId* Recursion<D>::partFutures(int level, const NodeId* children, size_t count) {
  static constexpr auto kInner = innerParts<kParts, kChildren>();
  Level& below = levels_[level - 1];
  NodeId* innerKeys = keys_.take(count * kInner.size() * kChildren);
  for (size_t node = 0; node < count; ++node)
    forEachIndex<D, kChildren>([&](int i)
                                   INLINED { prefetch(below.record(children[node * kChildren + i])); });
  for (size_t node = 0; node < count; ++node) {
    std::array<const NodeId*, kChildren> grandchildren;
    forEachIndex<D, kChildren>(
        [&](int i) INLINED { grandchildren[i] = below.record(children[node * kChildren + i]); });
    forEachIndex<D, kInner.size() * kChildren>([&](int i) INLINED {
      const int grandchild = kGrandchildren<D>[kInner[i / kChildren] * kChildren + i % kChildren];
      innerKeys[node * kInner.size() * kChildren + i] =
          grandchildren[childHolding(grandchild)][placeInChild(grandchild)];
    });
  }
  internAll(level - 1, innerKeys, count * kInner.size(), ids_);
  const NodeId* inner = ids_.taken().data();
  NodeId* parts = below.parts.take(count * kParts);
  for (size_t node = 0; node < count;
       ++node, parts += kParts, inner += kInner.size(), children += kChildren) {
    forEachIndex<D, kInner.size()>([&](int i) INLINED { parts[kInner[i]] = inner[i]; });
    forEachIndex<D, kChildren>([&](int i) INLINED { parts[2 * kCorners[i]] = children[i]; });
  }
  return futuresOf(level - 1, below.parts.taken());
}

template <int D>
const NodeId* Recursion<D>::partMiddles(int level, const NodeId* children, size_t count) {
  const size_t parts = count * kParts;
  NodeId* keys = keys_.take(parts * kChildren);
  for (NodeId* to = keys; count > 0; --count, children += kChildren) {
    for (const int grandchild : kGrandchildren<D>)
      *to++ = levels_[level - 1].record(children[childHolding(grandchild)])[placeInChild(grandchild)];
  }
  if (level - 1 == kBlockLevel || level - 1 == leap_.lowestLevel) {
    stepSmallest(level - 1, keys, parts, 0);
  } else {
    // A part's middle is made of the innermost corner of each of its children.
    for (size_t i = 0; i < parts * kChildren; ++i)
      keys[i] = levels_[level - 2].record(keys[i])[~i % kChildren];
    internAll(level - 2, keys, parts, ids_);
  }
  return ids_.taken().data();
}

// Has the kernel step blocks or 4×4 squares, and leaves their middles in ids_.
template <int D>
[[gnu::noinline]] void Recursion<D>::stepSmallest(int level, const NodeId* children, size_t count,
                                                  int generations) {
  NodeId* middles = ids_.take(count);
  if (level != kBlockLevel) return kernel_.stepSquares(children, count, generations, middles);
  const RecordSet& leaves = *levels_[SmallSquares::kLeaves].nodes;
  const size_t words = kernel_.shape().leafWords();
  uint32_t* cells = leafWords_.take(count * words);
  BlockLeaves<D>* blocks = blocks_.take(count);
  for (size_t i = 0; i < count * kChildren; ++i)
    prefetch(blocks[i / kChildren][i % kChildren] = leaves.at(children[i]));
  for (size_t i = 0; i < count; ++i)
    kernel_.stepMiddle(blocks[i], generations, leap_.isOdd, cells + i * words);
  internAll(SmallSquares::kLeaves, cells, count, middles);
}

template <int D>
void Recursion<D>::internAll(int level, const uint32_t* keys, size_t count, Scratch<>& ids) {
  // `ids` is empty until it is filled, lest a collection after a failure take its stale numbers for roots.
  NodeId* to = ids.take(count);
  ids.take(0);
  internAll(level, keys, count, to);
  ids.take(count);
}

template <int D>
void Recursion<D>::internAll(int level, const uint32_t* keys, size_t count, NodeId* ids) {
  Level& here = levels_[level];
  if (isInTeam()) return here.nodes->internAll(keys, count, ids, &here.adder);
  leap_.prepare(*here.nodes, count);
  here.nodes->internAll(keys, count, ids);
}

template class Recursion<2>;
template class Recursion<3>;

}  // namespace vivarium
