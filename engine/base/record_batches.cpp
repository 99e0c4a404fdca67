// RecordSet's look-up of many keys at once. On large patterns, HashLife spends about 60% of its time finding
// nodes, in tables far larger than the cache. Batching lets cache misses overlap: each costs about 10 ns, not
// 200.
//
// Hits and misses come in an order that no branch predictor can learn, so each pass goes over many keys
// without a branch. Prefetches have passes of their own, because the processor overlaps more iterations of a
// short loop. These were measured and do not help: hashing and prefetching in one loop, prefetching both ends
// of a record, and choosing a node's slot by its youngest child.
#include <algorithm>
#include <array>

#include "base/prefetch.hpp"
#include "base/record_set.hpp"

namespace vivarium {

// Gives a record in the key's first eight slots whose stored hash bits match, or 0 if there is none.
[[gnu::always_inline]] inline uint32_t RecordSet::likelyId(uint32_t hash) const {
  using Slots = uint32_t __attribute__((vector_size(16), may_alias));
  const auto least = [](Slots a, Slots b) INLINED { return a < b ? a : b; };
  // The XOR clears the high bits of a slot whose hash matches, which makes that slot the smallest.
  const auto* slots = reinterpret_cast<const Slots*>(&slots_[firstSlot(hash)]);
  Slots ids = least(slots[0] ^ (hash & ~mask_), slots[1] ^ (hash & ~mask_));
  ids = least(ids, __builtin_shufflevector(ids, ids, 2, 3, 0, 1));
  const uint32_t id = least(ids, __builtin_shufflevector(ids, ids, 1, 0, 3, 2))[0];
  return id & -uint32_t{id <= mask_};
}

template <int kKeyWords, int kRecordWords>
[[gnu::noinline]] void RecordSet::internAllSized(const uint32_t* keys, size_t count, uint32_t* ids) {
  constexpr size_t kAtOnce = 256;
  constexpr uint32_t kRecordsInCache = 1 << 15;
  const size_t words = kKeyWords != 0 ? kKeyWords : keyWords_;
  std::array<uint32_t, kAtOnce> hashes;
  std::array<uint32_t, kAtOnce> failed;
  for (size_t some = 0; count > 0; count -= some, keys += some * words, ids += some) {
    some = std::min(count, kAtOnce);
    const size_t misses = size_ > kRecordsInCache ? some : 0;
    for (size_t i = 0; i < some; ++i) hashes[i] = hash<kKeyWords>(keys + i * words);
    for (size_t i = 0; i < misses; ++i) prefetch(&slots_[firstSlot(hashes[i])]);
    for (size_t i = 0; i < some; ++i) ids[i] = likelyId(hashes[i]);
    for (size_t i = 0; i < misses; ++i) prefetch(at<kRecordWords>(ids[i]));
    size_t failures = 0;
    for (size_t i = 0; i < some; ++i) {
      failed[failures] = i;
      failures += hasKey<kKeyWords, kRecordWords>(ids[i], keys + i * words) ? 0 : 1;
    }
    for (size_t failure = 0; failure < failures; ++failure) {
      const uint32_t i = failed[failure];
      const bool isZeros = hasKey<kKeyWords, kRecordWords>(0, keys + i * words);
      ids[i] = isZeros ? 0 : intern<kKeyWords, kRecordWords>(keys + i * words, hashes[i]);
    }
  }
}

// Loops of a known length are much quicker, so the commonest records have their own code: a 2D node, and a 2D
// leaf of two states.
void RecordSet::internAll(const uint32_t* keys, size_t count, uint32_t* ids) {
  if (keyWords_ == 4 && recordWords_ == 6) return internAllSized<4, 6>(keys, count, ids);
  if (keyWords_ == 8) return internAllSized<8, 0>(keys, count, ids);
  internAllSized<0, 0>(keys, count, ids);
}

}  // namespace vivarium
