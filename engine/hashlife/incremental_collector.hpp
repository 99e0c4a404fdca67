// Collects garbage for HashLife a level at a time, so that no time slice has to wait for a whole collection.
#pragma once

#include "base/deadline.hpp"
#include "tree/store.hpp"

namespace vivarium {

class IncrementalCollector {
 public:
  explicit IncrementalCollector(Store& store) : store_(store) {}

  void start(Store::Memos memos = Store::Memos::Keep) {
    level_ = store_.topLevel();
    memos_ = memos;
  }

  // Continues the collection, if one has started, and returns whether it is over.
  //
  // Memos are kept if that leaves half of the budget free, and are otherwise dropped. With less than a
  // quarter free even then, a run would spend nearly all its time collecting, so this throws std::bad_alloc.
  bool resume(Deadline deadline) {
    const Budget& budget = store_.budget();
    const int leafLevel = store_.shape().leafLevel();
    while (level_ >= leafLevel) {
      store_.collectLevel(level_--, memos_);
      if (level_ < leafLevel && memos_ == Store::Memos::Keep && budget.available() < budget.limit() / 2)
        start(Store::Memos::Drop);
      if (level_ < leafLevel && budget.available() < budget.limit() / 4) throw std::bad_alloc();
      if (deadline.hasPassed()) return false;
    }
    return true;
  }

 private:
  Store& store_;
  int level_ = 0;  // the next level to collect
  Store::Memos memos_ = Store::Memos::Keep;
};

}  // namespace vivarium
