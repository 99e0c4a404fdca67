// RecordSet's work on many keys at once. On large patterns, HashLife spends about 60% of its time finding
// nodes, in tables far larger than the cache. Batching lets cache misses overlap: each costs about 10 ns, not
// 200.
//
// Hits and misses come in an order that no branch predictor can learn, so each pass goes over many keys
// without a branch. Prefetches have passes of their own, because the processor overlaps more iterations of a
// short loop. These were measured and do not help: hashing and prefetching in one loop, prefetching both ends
// of a record, and choosing a node's slot by its youngest child. A record's size matters little: nodes of 32
// bytes take at most a tenth longer than these of 24.
#include <algorithm>
#include <array>

#include "base/prefetch.hpp"
#include "base/shared_records.hpp"

namespace vivarium {
namespace {

using Slots = uint32_t __attribute__((vector_size(16), may_alias));

// Other threads may be filling these slots. WebAssembly allows a plain load even so, and what it misses is
// found by the slower search. The record is then read at an address made from the slot, and so after it.
[[gnu::always_inline]] inline Slots fourSlots(const uint32_t* slots) {
#if defined(__wasm__)
  return *reinterpret_cast<const Slots*>(slots);
#else
  return Slots{loadShared(slots), loadShared(slots + 1), loadShared(slots + 2), loadShared(slots + 3)};
#endif
}

[[gnu::always_inline]] inline uint32_t leastOf(Slots some, Slots others) {
  const auto least = [](Slots a, Slots b) INLINED { return a < b ? a : b; };
  Slots all = least(some, others);
  all = least(all, __builtin_shufflevector(all, all, 2, 3, 0, 1));
  return least(all, __builtin_shufflevector(all, all, 1, 0, 3, 2))[0];
}

}  // namespace

// Gives a record in the key's first eight slots whose stored hash bits match, or 0 if there is none.
[[gnu::always_inline]] inline uint32_t RecordSet::likelyId(uint32_t hash) const {
  // The XOR clears the high bits of a slot whose hash matches, which makes that slot the smallest.
  const uint32_t* slots = &slots_[firstSlot(hash)];
  const uint32_t id = leastOf(fourSlots(slots) ^ (hash & ~mask_), fourSlots(slots + 4) ^ (hash & ~mask_));
  return id & -uint32_t{id <= mask_};
}

// Gives the slot at which a search may begin. It skips those of the first eight that hold other hashes.
[[gnu::always_inline]] inline uint32_t RecordSet::firstCandidate(uint32_t hash) const {
  const uint32_t first = firstSlot(hash);
  const auto placesOfCandidates = [&](uint32_t from) INLINED {
    const Slots slots = fourSlots(&slots_[first + from]);
    const auto isCandidate = (slots == 0) | ((slots & ~mask_) == (hash & ~mask_));
    return isCandidate ? Slots{0, 1, 2, 3} + from : Slots{8, 8, 8, 8};
  };
  return (first + leastOf(placesOfCandidates(0), placesOfCandidates(4))) & mask_;
}

template <int kKeyWords, int kRecordWords>
[[gnu::noinline]] void RecordSet::internAllSized(const uint32_t* keys, size_t count, uint32_t* ids,
                                                 RecordAdder* adder) {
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
      const uint32_t* key = keys + i * words;
      const uint32_t slot = firstCandidate(hashes[i]);
      if (hasKey<kKeyWords, kRecordWords>(0, key)) {
        ids[i] = 0;
      } else if (threads::kExist && adder != nullptr) {
        ids[i] = adder->intern<kKeyWords, kRecordWords>(key, hashes[i], slot);
      } else {
        ids[i] = internFrom<kKeyWords, kRecordWords>(key, hashes[i], slot);
      }
    }
  }
}

// Loops of a known length are much quicker, so the commonest records have their own code: a 2D node, and a 2D
// leaf of two states.
void RecordSet::internAll(const uint32_t* keys, size_t count, uint32_t* ids, RecordAdder* adder) {
  if (keyWords_ == 4 && recordWords_ == 6) return internAllSized<4, 6>(keys, count, ids, adder);
  if (keyWords_ == 8) return internAllSized<8, 0>(keys, count, ids, adder);
  internAllSized<0, 0>(keys, count, ids, adder);
}

void RecordSet::index(uint32_t first, uint32_t end) {
  const bool isShared = threads::areSharing();
  std::array<uint32_t, 128> hashes{};
  for (uint32_t some = 0; first < end; first += some) {
    some = std::min<uint32_t>(end - first, hashes.size());
    for (uint32_t i = 0; i < some; ++i)
      hashes[i] = keyWords_ == 4 ? hash<4>(at(first + i)) : hash(at(first + i));
    // Reading all the slots before filling any lets their cache misses overlap.
    for (uint32_t i = 0; i < some; ++i) prefetch(&slots_[firstSlot(hashes[i])]);
    for (uint32_t i = 0; i < some; ++i) {
      if (threads::kExist && hashes[i] == 0 && hasBlanks_ && hasKey<0, 0>(0, at(first + i))) continue;
      const uint32_t entry = (hashes[i] & ~mask_) | (first + i);
      if (!isShared) {
        slots_[freeSlot(firstCandidate(hashes[i]))] = entry;
        continue;
      }
      for (uint32_t slot = firstCandidate(hashes[i]);; slot = (slot + 1) & mask_) {
        uint32_t found = loadShared(&slots_[slot]);
        if (found == 0 && replaceShared(&slots_[slot], found, entry)) break;
      }
    }
  }
}

}  // namespace vivarium
