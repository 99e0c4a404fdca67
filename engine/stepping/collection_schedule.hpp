// Decides when to collect a store's garbage while tiles run: whenever the store has doubled. HashLife does
// not follow this schedule, because its garbage is its cache.
#pragma once

#include "tree/store.hpp"

namespace vivarium {

class CollectionSchedule {
 public:
  explicit CollectionSchedule(Store& store) : store_(store), keptBytes_(store.bytes()) {}

  void collectIfDue(Store::Memos memos) {
    if (store_.bytes() > 2 * keptBytes_ + kLeastGarbage) collect(memos);
  }

  void collect(Store::Memos memos) {
    store_.collect(memos);
    keptBytes_ = store_.bytes();
  }

 private:
  static constexpr uint64_t kLeastGarbage = 1 << 20;

  Store& store_;
  uint64_t keptBytes_;
};

}  // namespace vivarium
