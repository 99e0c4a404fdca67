// Lets several threads add to a RecordSet at once, without locks, using records that were reserved
// beforehand.
//
// A thread writes a new record under a number of its own, and then puts that number in the index with a
// compare-and-swap. If another thread has just filled the slot, the search goes on from there, so each key
// still gets one number. Threads take numbers a few dozen at a time, and those left over become blank
// records.
#pragma once

#include <algorithm>
#include <atomic>

#include "base/deadline.hpp"
#include "base/record_set.hpp"
#include "base/shared_words.hpp"
#include "base/threads.hpp"

namespace vivarium {

// While this exists, records may be added to its set only through a RecordAdder.
class SharedRecords {
 public:
  explicit SharedRecords(RecordSet& set) : set_(set), size_(set.size_) { set.hasBlanks_ = true; }
  ~SharedRecords() { set_.size_ = std::min(size_.load(), set_.growthSize_); }
  SharedRecords(const SharedRecords&) = delete;
  SharedRecords& operator=(const SharedRecords&) = delete;

 private:
  friend class RecordAdder;

  RecordSet& set_;
  alignas(threads::kPadding) std::atomic<uint32_t> size_;
};

// One thread's way of adding to SharedRecords. It throws Interrupted when the reserved records are used up.
class RecordAdder {
 public:
  RecordAdder() = default;
  explicit RecordAdder(SharedRecords& shared) : shared_(&shared) {}

  // This must be called when the thread has finished adding.
  void blankUnused() {
    for (; next_ < end_; ++next_) std::fill_n(shared_->set_.at(next_), shared_->set_.recordWords_, 0);
  }

  template <int kKeyWords, int kRecordWords>
  [[gnu::always_inline]] uint32_t intern(const uint32_t* key, uint32_t hash, uint32_t slot) {
    RecordSet& set = shared_->set_;
    const uint32_t mask = set.mask_;
    for (;; slot = (slot + 1) & mask) {
      uint32_t entry = loadShared(&set.slots_[slot]);
      if (entry == 0) {
        if (next_ == end_) takeNumbers();
        set.write<kKeyWords, kRecordWords>(next_, key);
        if (replaceShared(&set.slots_[slot], entry, (hash & ~mask) | next_)) return next_++;
      }
      const uint32_t id = entry ^ (hash & ~mask);
      if (id <= mask && set.hasKey<kKeyWords, kRecordWords>(id, key)) return id;
    }
  }

  static constexpr uint32_t kNumbersAtOnce = 32;

 private:
  [[gnu::noinline]] void takeNumbers() {
    const uint32_t first = shared_->size_.fetch_add(kNumbersAtOnce);
    const uint32_t most = shared_->set_.growthSize_;
    if (first >= most) throw Interrupted();
    next_ = first;
    end_ = std::min(first + kNumbersAtOnce, most);
  }

  SharedRecords* shared_ = nullptr;
  uint32_t next_ = 0;
  uint32_t end_ = 0;
};

}  // namespace vivarium
