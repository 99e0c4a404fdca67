// A hash set of fixed-size records of 32-bit words, numbered in order of arrival. A record's key is its first
// words. Record 0 is all zeros and is never found, so 0 can mean "none".
//
// Records lie in chunks, so growing copies nothing and leaves no holes in WebAssembly's memory, which never
// shrinks. The index is open-addressed, and a slot is one word: the record's number in the low bits, and part
// of its hash in the rest. A probe then seldom touches the wrong record, and twice as much of the index stays
// in cache as with a whole hash. Probes start at a multiple of eight slots, so that two SIMD comparisons
// finish nearly all of them.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "base/budget.hpp"
#include "base/unrolled.hpp"

namespace vivarium {

inline uint64_t wordPair(const uint32_t* words) {
  uint64_t pair = 0;
  std::memcpy(&pair, words, sizeof pair);
  return pair;
}

class RecordAdder;

class RecordSet {
 public:
  // `keyWords` must be even, because keys are hashed two words at a time.
  RecordSet(Budget& budget, int keyWords, int recordWords);

  // The size includes record 0.
  uint32_t size() const { return size_; }
  uint32_t capacity() const { return capacity_; }
  uint64_t bytes() const;

  // The pointer is valid until the next insertion. Here and below, hot callers give the sizes as template
  // arguments, and 0 means the size that the constructor was given.
  template <int kRecordWords = 0>
  uint32_t* at(uint32_t id) const {
    const size_t words = kRecordWords != 0 ? kRecordWords : recordWords_;
    return chunkData_[id >> kChunkBits] + (id & (kChunkRecords - 1)) * words;
  }

  template <int kKeyWords = 0>
  uint32_t hash(const uint32_t* key) const {
    uint64_t mixed = 0;
    forEachPair<kKeyWords>(
        [&](int i) INLINED { mixed = (mixed ^ mixed >> 29 ^ wordPair(key + i)) * 0x9E3779B97F4A7C15; });
    return static_cast<uint32_t>(((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93) >> 32);
  }

  // Gives the number of the record with this key, or 0 if there is none.
  uint32_t find(const uint32_t* key) const {
    const uint32_t keyHash = hash(key);
    uint32_t slot = firstSlot(keyHash);
    return probe<0, 0>(key, keyHash, slot);
  }

  // Gives the number of the record with this key. A new key gets a record whose other words are zero.
  template <int kKeyWords = 0, int kRecordWords = 0>
  [[gnu::always_inline]] uint32_t intern(const uint32_t* key, uint32_t hash) {
    return internFrom<kKeyWords, kRecordWords>(key, hash, firstSlot(hash));
  }
  uint32_t intern(const uint32_t* key) { return intern(key, hash(key)); }

  // Interns `count` consecutive keys, much faster than one at a time. A key of all zeros gives 0. While
  // threads share the set, each must give its own adder.
  void internAll(const uint32_t* keys, size_t count, uint32_t* ids, RecordAdder* adder = nullptr);

  // Drops the records from `size` on, and empties the index, so that keys may be rewritten. Nothing can be
  // looked up until `finishIndex`, or until `prepareFor` returns true.
  void truncate(uint32_t size);
  void finishIndex() {
    if (unindexed_ != 0) indexSome(unindexed_);
  }
  // Does about a millisecond of the indexing that `count` more records need, and returns whether it is
  // finished. This lets a caller keep to a deadline while a large index is built.
  bool prepareFor(size_t count) {
    return (unindexed_ == 0 && size_ + count < indexCapacity_) || prepareSome(count);
  }
  // Allocates all that `count` more records need. It leaves the indexing to `prepareFor`.
  void reserve(uint32_t count);

 private:
  friend class SharedRecords;
  friend class RecordAdder;

  static constexpr int kChunkBits = 10;
  static constexpr uint32_t kChunkRecords = 1U << kChunkBits;

  template <int kKeyWords, class Body>
  [[gnu::always_inline]] void forEachPair(const Body& body) const {
    if constexpr (kKeyWords != 0) {
      unrolled<kKeyWords / 2>([&](auto pair) INLINED { body(2 * pair); });
    } else {
      for (int i = 0; i < keyWords_; i += 2) body(i);
    }
  }

  template <int kKeyWords, int kRecordWords>
  [[gnu::always_inline]] bool hasKey(uint32_t id, const uint32_t* key) const {
    const uint32_t* record = at<kRecordWords>(id);
    uint64_t difference = 0;
    forEachPair<kKeyWords>([&](int i) INLINED { difference |= wordPair(record + i) ^ wordPair(key + i); });
    return difference == 0;
  }

  template <int kKeyWords, int kRecordWords>
  [[gnu::always_inline]] void write(uint32_t id, const uint32_t* key) {
    const int keyWords = kKeyWords != 0 ? kKeyWords : keyWords_;
    const int recordWords = kRecordWords != 0 ? kRecordWords : recordWords_;
    uint32_t* record = at<kRecordWords>(id);
    std::memcpy(record, key, sizeof(uint32_t) * keyWords);
    if (recordWords > keyWords)
      std::memset(record + keyWords, 0, sizeof(uint32_t) * (recordWords - keyWords));
  }

  template <int kKeyWords, int kRecordWords>
  [[gnu::always_inline]] uint32_t probe(const uint32_t* key, uint32_t hash, uint32_t& slot) const {
    for (; slots_[slot] != 0; slot = (slot + 1) & mask_) {
      const uint32_t id = slots_[slot] ^ (hash & ~mask_);
      if (id <= mask_ && hasKey<kKeyWords, kRecordWords>(id, key)) return id;
    }
    return 0;
  }

  template <int kKeyWords, int kRecordWords>
  [[gnu::always_inline]] uint32_t internFrom(const uint32_t* key, uint32_t hash, uint32_t slot) {
    if (const uint32_t id = probe<kKeyWords, kRecordWords>(key, hash, slot)) return id;
    if (size_ == growthSize_) [[unlikely]] {
      slot = growFor(hash);
    }
    write<kKeyWords, kRecordWords>(size_, key);
    slots_[slot] = (hash & ~mask_) | size_;
    return size_++;
  }

  template <int kKeyWords, int kRecordWords>
  void internAllSized(const uint32_t* keys, size_t count, uint32_t* ids, RecordAdder* adder);
  uint32_t likelyId(uint32_t hash) const;
  uint32_t firstCandidate(uint32_t hash) const;

  uint32_t firstSlot(uint32_t hash) const { return hash & mask_ & ~7U; }
  uint32_t freeSlot(uint32_t slot) const;
  uint32_t growFor(uint32_t hash);
  bool prepareSome(size_t count);
  bool doubleIndex();
  void overfillIndex();
  void addRecords();
  void emptyIndex(size_t slotCount);
  void indexSome(uint32_t count);
  void index(uint32_t first, uint32_t end);
  void updateGrowthSize();

  Buffer<uint32_t> slots_;
  std::vector<uint32_t*> chunkData_;
  uint32_t mask_ = 0;
  uint32_t size_ = 1;
  uint32_t growthSize_ = 0;  // the size at which the records or the index must grow
  int keyWords_;
  int recordWords_;
  uint32_t capacity_ = 0;
  uint32_t indexCapacity_ = 0;
  uint32_t unindexed_ = 0;  // records 1 to this are not in the index yet
  bool hasBlanks_ = false;  // whether threads may have left records of zeros, which are never indexed
  std::vector<Buffer<uint32_t>> chunks_;
  Budget* budget_;
};

}  // namespace vivarium
