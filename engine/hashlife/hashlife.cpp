#include "hashlife/hashlife.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "base/thread_tuner.hpp"
#include "hashlife/incremental_collector.hpp"
#include "hashlife/recursion.hpp"

namespace vivarium {
namespace {

// Gives a tag that no record has yet. The counter is global, because two HashLifes may share a store.
uint32_t unusedTag() {
  static std::atomic<uint32_t> last = 0;
  return ++last | 1U << 31;
}

// A tree with more levels than this runs on one thread, because each thread needs working space for each
// level.
constexpr size_t kMostSharedLevels = 64;
// Each thread needs this much of the memory limit, so that its working space is a small part of it.
constexpr uint64_t kLimitPerThread = 16 << 20;

// Starting a leap again takes up to half a millisecond, which must be a small part of a trial.
constexpr double kTrialMilliseconds = 4;

// Gives the number of records to reserve at a level. Running out of them costs a new attempt at the leap, but
// reserving them must leave most of the free memory to the other levels.
uint32_t spareRecordsFor(const RecordSet& records, int threadCount, const Budget& budget) {
  const double freeShare = static_cast<double>(budget.available()) / static_cast<double>(budget.limit());
  const double growth = std::min(records.size(), 1U << 14) + records.size() / 16.0;
  return static_cast<uint32_t>(growth * std::min(1.0, 8 * freeShare)) +
         4 * RecordAdder::kNumbersAtOnce * threadCount;
}

template <int D>
class HashLifeIn final : public HashLife, Roots {
 public:
  HashLifeIn(const std::shared_ptr<Store>& store, const Kernel<D>& kernel);

  std::optional<Pattern> leap(const Pattern& pattern, int exponent, bool oddGeneration,
                              Deadline deadline) override;
  void abandon() override {
    for (Recursion<D>& recursion : recursions_) recursion.abandon();
  }

 private:
  static constexpr int kBlockLevel = Block<D>::kLevel;
  static constexpr size_t kLargestBatch = Recursion<D>::kLargestBatch;
  static constexpr double kMicrosecondsPerNode = D == 2 ? 0.1 : 1;
  // After a leap of fewer nodes than this, the next begins on one thread.
  static constexpr size_t kNodesInLargeLeap = D == 2 ? 4096 : 256;

  void visit(Visitor& visitor) override {
    for (Recursion<D>& recursion : recursions_) recursion.visit(visitor);
  }
  bool keepsMemos() const override { return true; }

  Pattern attempt(const Pattern& pattern);
  void listRecords(int top);
  void noteProgress(bool isFinished);
  int chooseThreads();
  void reserveFor(int threadCount);
  NodeId futureTogether(int threadCount, int level, NodeId root);

  const Kernel<D>& kernel_;
  IncrementalCollector collector_;
  Leap leap_;
  ThreadTuner tuner_{kTrialMilliseconds};
  std::vector<Recursion<D>> recursions_;  // by thread
  size_t nodeCount_ = 0;                  // computed in the last attempt
  bool isUnfinished_ = false;             // whether the last attempt was cut short
  bool hasJustProgressed_ = false;        // in the last attempt
  bool isTooTightToShare_ = false;        // until the next collection
  bool hasProgressed_ = true;             // since the last collection
};

template <int D>
HashLifeIn<D>::HashLifeIn(const std::shared_ptr<Store>& store, const Kernel<D>& kernel)
    : Roots(store), kernel_(kernel), collector_(*store) {
  store->forgetMemos();
  leap_.lowestLevel = kernel.stepsSquares() ? SmallSquares::kLowestLevel : kBlockLevel;
  leap_.batchSize = kLargestBatch;
  recursions_.emplace_back(leap_, kernel);
}

template <int D>
std::optional<Pattern> HashLifeIn<D>::leap(const Pattern& pattern, int exponent, bool oddGeneration,
                                           Deadline deadline) {
  leap_.exponent = exponent;
  leap_.isOdd = oddGeneration && kernel_.alternates();
  leap_.deadline = deadline;
  for (;;) {
    try {
      if (!collector_.resume(deadline)) return std::nullopt;
    } catch (const std::bad_alloc&) {
      // Batches of one node keep far fewer nodes alive, so they are tried before giving up.
      if (std::exchange(leap_.batchSize, 1) == 1) throw;
      abandon();
      collector_.start();
      continue;
    }
    try {
      const Pattern result = attempt(pattern);
      noteProgress(true);
      abandon();
      hasProgressed_ = true;
      leap_.batchSize = std::min(2 * leap_.batchSize, kLargestBatch);
      return result;
    } catch (const Interrupted&) {
      noteProgress(false);
      if (deadline.hasPassed()) return std::nullopt;
    } catch (const std::bad_alloc&) {
      noteProgress(false);
      isTooTightToShare_ = false;
      leap_.squares.reset();  // a collection does not free the small squares
      if (!std::exchange(hasProgressed_, false) && std::exchange(leap_.batchSize, 1) == 1) throw;
      collector_.start();
    }
  }
}

template <int D>
Pattern HashLifeIn<D>::attempt(const Pattern& pattern) {
  // A leap gives only the middle of the root, so the pattern needs a margin that it cannot grow across.
  Pattern padded = pattern;
  while (padded.level() < std::max(leap_.exponent + 1, kBlockLevel)) padded = padded.expanded();
  padded = padded.expanded().expanded();

  const int top = padded.level();
  listRecords(top);
  leap_.claimedTag = unusedTag();
  recursions_[0].start();
  const int threadCount = chooseThreads();
  const NodeId future = threadCount > 1 ? futureTogether(threadCount, top, padded.root())
                                        : recursions_[0].futureOf(top, padded.root());
  const Point origin = padded.origin() + diagonal(BigInt::powerOfTwo(top - 2), D);
  return Pattern(sharedStore(), top - 1, future, origin).shrunk();
}

template <int D>
void HashLifeIn<D>::listRecords(int top) {
  if (kernel_.stepsSquares() && !leap_.squares) leap_.squares.emplace(store());
  leap_.records.assign(top + 1, nullptr);
  leap_.records[SmallSquares::kLeaves] = &store().records(kBlockLevel - 1);
  for (int level = kBlockLevel; level <= top; ++level) leap_.records[level] = &store().records(level);
  if (!leap_.squares) return;
  leap_.squares->forgetStaleLeaves();
  // Threads cannot clear the squares while they run. Clearing them at every attempt could prevent all
  // progress.
  if (hasJustProgressed_) leap_.squares->clearIfLarge();
  for (int level = leap_.lowestLevel; level < kBlockLevel; ++level)
    leap_.records[level] = &leap_.squares->records(level);
}

// Small squares are dropped when memory runs out, so computing them does not count as progress.
template <int D>
void HashLifeIn<D>::noteProgress(bool isFinished) {
  isUnfinished_ = !isFinished;
  nodeCount_ = 0;
  hasJustProgressed_ = false;
  for (Recursion<D>& recursion : recursions_) {
    const auto [nodes, hasStoredNodes] = recursion.takeProgress();
    nodeCount_ += nodes;
    hasJustProgressed_ = hasJustProgressed_ || hasStoredNodes;
  }
  hasProgressed_ = hasProgressed_ || hasJustProgressed_;
  tuner_.end(static_cast<double>(nodeCount_));
}

// Gives the number of threads for this attempt, and has all the memory that they need set aside.
template <int D>
int HashLifeIn<D>::chooseThreads() {
  leap_.endOfAttempt = Deadline::never();
  if (!threads::areAllowed()) return 1;
  const uint64_t affordable =
      threads::sharesAllWork ? threads::kMost : store().budget().limit() / kLimitPerThread;
  if (affordable < 2 || leap_.records.size() > kMostSharedLevels || leap_.batchSize == 1 ||
      isTooTightToShare_)
    return 1;

  const bool isLarge = isUnfinished_ || nodeCount_ >= kNodesInLargeLeap || threads::sharesAllWork;
  const double microseconds =
      static_cast<double>(std::max(nodeCount_, kNodesInLargeLeap)) * kMicrosecondsPerNode;
  const auto available =
      static_cast<int>(std::min<uint64_t>(affordable, isLarge ? threads::worthUsing(microseconds) : 1));
  const int count = tuner_.begin(available);
  leap_.endOfAttempt = Deadline::in(isLarge ? std::max(tuner_.timeLeft(), kTrialMilliseconds) : 1);
  try {
    if (count > 1) reserveFor(count);
    return count;
  } catch (const std::bad_alloc&) {
    isTooTightToShare_ = true;
    return 1;
  }
}

template <int D>
void HashLifeIn<D>::reserveFor(int threadCount) {
  for (RecordSet* records : leap_.records) {
    if (records == nullptr) continue;
    records->reserve(spareRecordsFor(*records, threadCount, store().budget()));
    leap_.prepare(*records, 0);
  }
  if (leap_.squares) leap_.squares->reserve();
  kernel_.prepareFor(threadCount);
  while (std::ssize(recursions_) < threadCount) recursions_.emplace_back(leap_, kernel_);
  for (int thread = 0; thread < threadCount; ++thread) {
    recursions_[thread].start();
    recursions_[thread].reserve();
  }
}

template <int D>
NodeId HashLifeIn<D>::futureTogether(int threadCount, int level, NodeId root) {
  std::optional<NodeId> future;
  const auto team = std::make_unique<Team>();
  std::vector<std::optional<SharedRecords>> shared(leap_.records.size());
  for (size_t i = 0; i < shared.size(); ++i) {
    if (leap_.records[i] != nullptr) shared[i].emplace(*leap_.records[i]);
  }
  threads::together(threadCount, [&] {
    Recursion<D>& recursion = recursions_[threads::self()];
    recursion.join(*team, shared);
    try {
      if (threads::self() == 0) {
        future = recursion.futureOf(level, root);
      } else {
        recursion.help();
      }
    } catch (const Interrupted&) {
      // The first thread to stop, for any reason, stops the others.
    }
    team->stop();
    recursion.leave();
  });
  if (!future) throw Interrupted();
  return *future;
}

}  // namespace

std::unique_ptr<HashLife> HashLife::start(const std::shared_ptr<Store>& store, const AnyKernel& kernel) {
  if (kernel.shape().dimensions == 2) return std::make_unique<HashLifeIn<2>>(store, *kernel.in<2>());
  return std::make_unique<HashLifeIn<3>>(store, *kernel.in<3>());
}

}  // namespace vivarium
