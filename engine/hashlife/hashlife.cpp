#include "hashlife/hashlife.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "base/prefetch.hpp"
#include "base/scratch.hpp"
#include "hashlife/incremental_collector.hpp"
#include "hashlife/parts.hpp"
#include "hashlife/small_squares.hpp"

namespace vivarium {
namespace {

// Gives a tag that no record has yet. The counter is global, because two HashLifes may share a store.
uint32_t unusedTag() {
  static std::atomic<uint32_t> last = 0;
  return ++last | 1U << 31;
}

template <int D>
class HashLifeIn final : public HashLife, Roots {
 public:
  HashLifeIn(const std::shared_ptr<Store>& store, const Kernel<D>& kernel);

  std::optional<Pattern> leap(const Pattern& pattern, int exponent, bool oddGeneration,
                              Deadline deadline) override;
  void abandon() override {
    for (Level& level : levels_) {
      level.parts.take(0);
      level.quarters.take(0);
    }
  }

 private:
  static constexpr int kChildren = 1 << D;
  static constexpr int kParts = D == 2 ? 9 : 27;
  static constexpr int kRecordWords = kChildren + Store::kMemoWords;
  static constexpr int kMemo = kChildren;
  static constexpr int kTag = kChildren + 1;
  static constexpr int kBlockLevel = Block<D>::kLevel;
  // In 2D, batches of 64 to 2,048 nodes are equally quick.
  static constexpr size_t kLargestBatch = D == 2 ? 256 : 32;
  static constexpr auto kGrandchildren = grandchildrenOfParts<kParts, kChildren>();
  using Key = std::array<NodeId, kChildren>;

  struct Level {
    RecordSet* nodes = nullptr;
    uint32_t tag = 0;
    // These are the overlapping nodes of this level that the batch above is working on, and their futures.
    Scratch<> parts;
    Scratch<> quarters;
    Scratch<> futures;
    // These are the indexes of the nodes that have no memo yet, and those nodes without repeats.
    Scratch<> unknown;
    Scratch<> distinct;
    // These are the children of the batch that is being computed.
    Scratch<> children;

    uint32_t* record(NodeId id) const { return nodes->at<kRecordWords>(id); }
  };
  struct Interrupted {};

  // The loop is unrolled only in 2D. In 3D that would be much code, and the kernel takes most of the time.
  template <int kCount, class Body>
  [[gnu::always_inline]] static void forEachIndex(const Body& body) {
    if constexpr (D == 2) return unrolled<kCount>(body);
    for (int i = 0; i < kCount; ++i) body(i);
  }

  void visit(Visitor& visitor) override;
  bool keepsMemos() const override { return true; }

  Pattern leapOnce(const Pattern& pattern);
  const NodeId* futuresOf(int level, std::span<const NodeId> ids);
  void compute(int level, std::span<const NodeId> batch);
  void stepNodes(int level, const NodeId* children, size_t count);
  const NodeId* partFutures(int level, const NodeId* children, size_t count);
  const NodeId* partMiddles(int level, const NodeId* children, size_t count);
  void stepSmallest(int level, const NodeId* children, size_t count, int generations);
  void internAll(int level, const NodeId* keys, size_t count, Scratch<>& ids);
  RecordSet& readyFor(size_t count, RecordSet& records);

  const Kernel<D>& kernel_;
  IncrementalCollector collector_;
  std::optional<SmallSquares> squares_;
  int lowestLevel_ = kBlockLevel;  // the lowest level that has memos
  std::vector<Level> levels_;
  size_t batchSize_ = kLargestBatch;
  // None of these is in use across a recursion, so all levels share them.
  Scratch<> keys_;
  Scratch<> ids_;
  Scratch<> leafWords_;
  Scratch<BlockLeaves<D>> blocks_;

  int exponent_ = 0;
  bool odd_ = false;
  Deadline deadline_ = Deadline::never();
  // This tag marks nodes that are already in a batch. Each start takes a new one, so none need be erased.
  uint32_t queuedTag_ = 0;
  size_t nodesSinceClock_ = 0;
  bool hasProgressed_ = true;  // since the last collection
};

template <int D>
HashLifeIn<D>::HashLifeIn(const std::shared_ptr<Store>& store, const Kernel<D>& kernel)
    : Roots(store), kernel_(kernel), collector_(*store) {
  store->forgetMemos();
  if (kernel.stepsSquares()) lowestLevel_ = SmallSquares::kLowestLevel;
}

template <int D>
void HashLifeIn<D>::visit(Visitor& visitor) {
  for (size_t level = kBlockLevel; level < levels_.size(); ++level) {
    for (NodeId& id : levels_[level].parts.taken()) visitor(static_cast<int>(level), id);
    for (NodeId& id : levels_[level].quarters.taken()) visitor(static_cast<int>(level), id);
  }
}

template <int D>
std::optional<Pattern> HashLifeIn<D>::leap(const Pattern& pattern, int exponent, bool oddGeneration,
                                           Deadline deadline) {
  exponent_ = exponent;
  odd_ = oddGeneration && kernel_.alternates();
  deadline_ = deadline;
  for (;;) {
    try {
      if (!collector_.resume(deadline)) return std::nullopt;
    } catch (const std::bad_alloc&) {
      // Batches of one node keep far fewer nodes alive, so they are tried before giving up.
      if (std::exchange(batchSize_, 1) == 1) throw;
      abandon();
      collector_.start();
      continue;
    }
    try {
      const Pattern result = leapOnce(pattern);
      abandon();
      hasProgressed_ = true;
      batchSize_ = std::min(2 * batchSize_, kLargestBatch);
      return result;
    } catch (const Interrupted&) {
      return std::nullopt;
    } catch (const std::bad_alloc&) {
      squares_.reset();  // a collection does not free the small squares
      if (!std::exchange(hasProgressed_, false) && std::exchange(batchSize_, 1) == 1) throw;
      collector_.start();
    }
  }
}

template <int D>
Pattern HashLifeIn<D>::leapOnce(const Pattern& pattern) {
  // A leap gives only the middle of the root, so the pattern needs a margin that it cannot grow across.
  Pattern padded = pattern;
  while (padded.level() < std::max(exponent_ + 1, kBlockLevel)) padded = padded.expanded();
  padded = padded.expanded().expanded();

  const int top = padded.level();
  levels_.resize(std::max<size_t>(levels_.size(), top + 1));
  if (kernel_.stepsSquares() && !squares_) squares_.emplace(store());
  for (int level = lowestLevel_; level <= top; ++level) {
    Level& here = levels_[level];
    here.nodes = level < kBlockLevel ? &squares_->records(level) : &store().records(level);
    here.tag = 2 * (1 + std::min(exponent_, level - 2)) + (odd_ ? 1 : 0);
    here.record(0)[kTag] = here.tag;
  }
  queuedTag_ = unusedTag();
  const NodeId root = padded.root();
  const Point origin = padded.origin() + diagonal(BigInt::powerOfTwo(top - 2), D);
  return Pattern(sharedStore(), top - 1, *futuresOf(top, {&root, 1}), origin).shrunk();
}

// Gives the middle of each node, 2^(level - 2) generations on, or 2^exponent_ if that is fewer. The loops
// select nodes without a branch, for the reason given in base/record_batches.cpp.
template <int D>
[[gnu::noinline]] const NodeId* HashLifeIn<D>::futuresOf(int level, std::span<const NodeId> ids) {
  Level& here = levels_[level];
  NodeId* futures = here.futures.take(ids.size());
  uint32_t* unknown = here.unknown.take(ids.size());
  const uint32_t tag = here.tag;
  size_t unknowns = 0;
  for (size_t i = 0; i < ids.size(); ++i) {
    const uint32_t* record = here.record(ids[i]);
    futures[i] = record[kMemo];
    unknown[unknowns] = i;
    unknowns += record[kTag] != tag ? 1 : 0;
  }
  if (unknowns == 0) return futures;

  NodeId* distinct = here.distinct.take(unknowns);
  size_t count = 0;
  for (size_t i = 0; i < unknowns; ++i) {
    distinct[count] = ids[unknown[i]];
    count += std::exchange(here.record(ids[unknown[i]])[kTag], queuedTag_) != queuedTag_ ? 1 : 0;
  }
  for (size_t first = 0; first < count; first += batchSize_)
    compute(level, {distinct + first, std::min(batchSize_, count - first)});
  for (size_t i = 0; i < unknowns; ++i) futures[unknown[i]] = here.record(ids[unknown[i]])[kMemo];
  return futures;
}

// Computes the future of each node of the batch, and stores it as that node's memo.
template <int D>
[[gnu::noinline]] void HashLifeIn<D>::compute(int level, std::span<const NodeId> batch) {
  Level& here = levels_[level];
  const size_t count = batch.size();
  NodeId* children = here.children.take(count * kChildren);
  for (size_t i = 0; i < count; ++i)
    std::memcpy(children + i * kChildren, here.record(batch[i]), sizeof(Key));
  const bool hasSquares = level == kBlockLevel && squares_;
  if (hasSquares) squares_->leavesToSquares(here.children.taken());
  if (level == lowestLevel_) {
    stepSmallest(level, children, count, 1 << std::min(exponent_, level - 2));
  } else {
    stepNodes(level, children, count);
  }
  if (hasSquares) {
    readyFor(count, store().records(level - 1));
    squares_->squaresToLeaves(ids_.taken());
    squares_->clearIfLarge();
  }

  const NodeId* futures = ids_.taken().data();
  for (size_t i = 0; i < count; ++i) {
    uint32_t* record = here.record(batch[i]);
    record[kMemo] = futures[i];
    record[kTag] = here.tag;
  }
  // Small squares are dropped when memory runs out, so computing them does not count as progress.
  hasProgressed_ = hasProgressed_ || level >= kBlockLevel;
  nodesSinceClock_ += count;
  if (nodesSinceClock_ < (D == 2 ? 1024 : 64)) return;
  nodesSinceClock_ = 0;
  if (deadline_.hasPassed()) throw Interrupted();
}

// Leaves the nodes' futures in ids_, in two stages. The first takes the middles of the overlapping parts half
// way in time, or leaves them as they are in a shorter leap. The second groups those middles into overlapping
// quarters, and takes them the rest of the way.
template <int D>
void HashLifeIn<D>::stepNodes(int level, const NodeId* children, size_t count) {
  const NodeId* middles =
      exponent_ >= level - 2 ? partFutures(level, children, count) : partMiddles(level, children, count);
  NodeId* keys = keys_.take(count * kChildren * kChildren);
  for (size_t node = 0; node < count; ++node) {
    forEachIndex<kChildren * kChildren>([&](int i) INLINED {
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
[[gnu::noinline]] const NodeId* HashLifeIn<D>::partFutures(int level, const NodeId* children, size_t count) {
  static constexpr auto kInner = innerParts<kParts, kChildren>();
  Level& below = levels_[level - 1];
  NodeId* innerKeys = keys_.take(count * kInner.size() * kChildren);
  for (size_t node = 0; node < count; ++node)
    forEachIndex<kChildren>([&](int i) INLINED { prefetch(below.record(children[node * kChildren + i])); });
  for (size_t node = 0; node < count; ++node) {
    std::array<const NodeId*, kChildren> grandchildren;
    forEachIndex<kChildren>([&](int i)
                                INLINED { grandchildren[i] = below.record(children[node * kChildren + i]); });
    forEachIndex<kInner.size() * kChildren>([&](int i) INLINED {
      const int grandchild = kGrandchildren[kInner[i / kChildren] * kChildren + i % kChildren];
      innerKeys[node * kInner.size() * kChildren + i] =
          grandchildren[childHolding(grandchild)][placeInChild(grandchild)];
    });
  }
  internAll(level - 1, innerKeys, count * kInner.size(), ids_);
  const NodeId* inner = ids_.taken().data();
  NodeId* parts = below.parts.take(count * kParts);
  for (size_t node = 0; node < count;
       ++node, parts += kParts, inner += kInner.size(), children += kChildren) {
    forEachIndex<kInner.size()>([&](int i) INLINED { parts[kInner[i]] = inner[i]; });
    forEachIndex<kChildren>([&](int i) INLINED { parts[2 * kCorners[i]] = children[i]; });
  }
  return futuresOf(level - 1, below.parts.taken());
}

template <int D>
const NodeId* HashLifeIn<D>::partMiddles(int level, const NodeId* children, size_t count) {
  const size_t parts = count * kParts;
  NodeId* keys = keys_.take(parts * kChildren);
  for (NodeId* to = keys; count > 0; --count, children += kChildren) {
    for (const int grandchild : kGrandchildren)
      *to++ = levels_[level - 1].record(children[childHolding(grandchild)])[placeInChild(grandchild)];
  }
  if (level - 1 == kBlockLevel || level - 1 == lowestLevel_) {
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
[[gnu::noinline]] void HashLifeIn<D>::stepSmallest(int level, const NodeId* children, size_t count,
                                                   int generations) {
  NodeId* middles = ids_.take(count);
  if (level != kBlockLevel) return kernel_.stepSquares(children, count, generations, middles);
  RecordSet& leaves = readyFor(count, store().records(kBlockLevel - 1));
  const size_t words = kernel_.shape().leafWords();
  uint32_t* cells = leafWords_.take(count * words);
  BlockLeaves<D>* blocks = blocks_.take(count);
  for (size_t i = 0; i < count * kChildren; ++i)
    prefetch(blocks[i / kChildren][i % kChildren] = leaves.at(children[i]));
  for (size_t i = 0; i < count; ++i) kernel_.stepMiddle(blocks[i], generations, odd_, cells + i * words);
  leaves.internAll(cells, count, middles);
}

template <int D>
void HashLifeIn<D>::internAll(int level, const NodeId* keys, size_t count, Scratch<>& ids) {
  RecordSet& nodes = readyFor(count, *levels_[level].nodes);
  // `ids` is empty until it is filled, lest a collection after a failure take its stale numbers for roots.
  NodeId* to = ids.take(count);
  ids.take(0);
  nodes.internAll(keys, count, to);
  ids.take(count);
}

template <int D>
RecordSet& HashLifeIn<D>::readyFor(size_t count, RecordSet& records) {
  while (!records.prepareFor(count)) {
    if (deadline_.hasPassed()) throw Interrupted();
  }
  return records;
}

}  // namespace

std::unique_ptr<HashLife> HashLife::start(const std::shared_ptr<Store>& store, const AnyKernel& kernel) {
  if (kernel.shape().dimensions == 2) return std::make_unique<HashLifeIn<2>>(store, *kernel.in<2>());
  return std::make_unique<HashLifeIn<3>>(store, *kernel.in<3>());
}

}  // namespace vivarium
