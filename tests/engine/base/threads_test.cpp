// The pool of threads, and the records that its threads share.
#include <atomic>

#include "base/shared_records.hpp"
#include "support/sharing.hpp"

namespace vivarium {
namespace {

class Pool : public Sharing {
 protected:
  threads::Limit limit{GetParam()};
};

// Calls `body` on all `count` threads at the same time, however long the helpers take to wake.
void onEveryThread(int count, FunctionRef<void()> body) {
  std::atomic<int> arrived = 0;
  threads::together(count, [&] {
    for (++arrived; arrived < count;) threads::nap();
    body();
  });
}

TEST_P(Pool, EachThreadHasItsOwnNumber) {
  ASSERT_EQ(threads::worthUsing(0), GetParam());
  std::vector<int> calls(GetParam());
  for (int round = 0; round < 3; ++round) onEveryThread(GetParam(), [&] { ++calls.at(threads::self()); });
  EXPECT_EQ(calls, std::vector(GetParam(), 3));
}

TEST_P(Pool, EachPartIsDoneOnce) {
  for (const size_t parts : {0, 1, 2, 17, 1000}) {
    std::vector<int> calls(parts);
    const size_t sum = threads::sumOverParts(threads::worthUsing(0), parts, [&](size_t part) {
      if (part % 100 == 0) threads::nap();
      return ++calls[part] * (part + 1);
    });
    EXPECT_EQ(calls, std::vector(parts, 1));
    EXPECT_EQ(sum, parts * (parts + 1) / 2);
  }
}

TEST_P(Pool, ThreadsThatAddTheSameKeysGetTheSameNumbers) {
  constexpr uint32_t kKeys = 5000;
  std::vector<uint32_t> keys;
  for (uint32_t key = 1; key <= kKeys; ++key) keys.insert(keys.end(), {key, 7, key % 5, 0});
  const int count = threads::worthUsing(0);
  RecordSet set(Budget::unlimited(), 4, 6);
  set.reserve(kKeys + count * RecordAdder::kNumbersAtOnce);
  set.finishIndex();

  std::vector<std::vector<uint32_t>> ids(count, std::vector<uint32_t>(kKeys));
  {
    SharedRecords shared(set);
    onEveryThread(count, [&] {
      RecordAdder adder(shared);
      set.internAll(keys.data(), kKeys, ids[threads::self()].data(), &adder);
      adder.blankUnused();
    });
  }
  EXPECT_EQ(ids, std::vector(count, ids[0]));
  // The index is built again, so that a stray copy of a key could be found in place of the real record.
  set.truncate(set.size());
  set.finishIndex();
  for (size_t i = 0; i < kKeys; ++i) ASSERT_EQ(set.find(&keys[4 * i]), ids[0][i]);
}

INSTANTIATE_TEST_SUITE_P(Threads, Pool, threadCounts());

TEST(Threads, NoneIsUsedWithoutALimitOrForLittleWork) {
  EXPECT_EQ(threads::worthUsing(1e9), 1);
  const threads::Limit limit(4);
  EXPECT_EQ(threads::worthUsing(1), 1);
  EXPECT_GT(threads::worthUsing(1e9), 1);
}

}  // namespace
}  // namespace vivarium
