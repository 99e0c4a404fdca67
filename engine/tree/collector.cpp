// Mark-and-compact garbage collection. A node only ever points one level down, so each level can be collected
// by itself, with the level above as its roots. That needs no recursion, and reads memory in order.
#include <algorithm>
#include <bit>

#include "base/threads.hpp"
#include "tree/store.hpp"

namespace vivarium {

// One mark bit for each node of a level. A survivor's new number is the count of marks before it. That count
// is stored beside each word of marks, so that one cache line holds both.
class Marks {
 public:
  explicit Marks(uint32_t size) : words_(size / 32 + 1) { mark(0); }

  [[gnu::always_inline]] void mark(NodeId id) { words_[id / 32].marks |= 1U << id % 32; }
  [[gnu::always_inline]] bool has(NodeId id) const { return (words_[id / 32].marks >> id % 32 & 1) != 0; }

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (size_t word = 0; word < words_.size(); ++word) {
      for (uint32_t rest = words_[word].marks; rest != 0; rest &= rest - 1)
        visit(static_cast<NodeId>(word * 32 + std::countr_zero(rest)));
    }
  }

  // Counts the marks, and stores the running totals that `renumbered` needs.
  uint32_t count() {
    uint32_t total = 0;
    for (Word& word : words_) {
      word.before = total;
      total += std::popcount(word.marks);
    }
    return total;
  }
  [[gnu::always_inline]] NodeId renumbered(NodeId id) const {
    const Word word = words_[id / 32];
    return word.before + std::popcount(word.marks & ((1U << id % 32) - 1));
  }

 private:
  struct Word {
    uint32_t marks;
    uint32_t before;
  };
  std::vector<Word> words_;
};

class Store::Collector final : Roots::Visitor {
 public:
  Collector(Store& store, int level)
      : store_(store),
        level_(level),
        memo_(store.shape_.childCount()),
        marks_(store.levels_[level]->size()) {}

  void collect(Memos memos) {
    RecordSet* parents = level_ < store_.topLevel() ? store_.levels_[level_ + 1].get() : nullptr;
    visitRoots();
    if (parents != nullptr) markFrom(*parents, memos == Memos::Keep ? memo_ + 1 : memo_);
    if (marks_.count() == store_.levels_[level_]->size()) return;
    compact();
    if (parents != nullptr) renumberIn(*parents);
    renumbering_ = true;
    visitRoots();
    store_.epoch_ = newEpoch();
  }

 private:
  void visitRoots() {
    for (current_ = store_.roots_; current_ != nullptr; current_ = current_->next_) current_->visit(*this);
  }

  void operator()(int level, NodeId& id) override {
    if (renumbering_) {
      if (level == level_) id = marks_.renumbered(id);
    } else if (level == level_) {
      marks_.mark(id);
    } else if (level == level_ + 1 && current_->keepsMemos()) {
      marks_.mark(store_.child(level, id, memo_));
    }
  }

  [[gnu::noinline]] void markFrom(const RecordSet& parents, int pointers) {
    for (NodeId id = 1; id < parents.size(); ++id) {
      const uint32_t* record = parents.at(id);
      for (int i = 0; i < pointers; ++i) marks_.mark(record[i]);
    }
  }

  [[gnu::noinline]] void compact() {
    RecordSet& records = *store_.levels_[level_];
    const int words = level_ == store_.shape_.leafLevel() ? store_.shape_.leafWords() : memo_ + kMemoWords;
    NodeId size = 0;
    marks_.forEach([&](NodeId id) {
      const uint32_t* from = records.at(id);
      uint32_t* to = records.at(size++);
      // One memmove of a variable length would be a call, which costs more than copying these few words.
      for (int i = 0; i < words; i += 2) std::memmove(to + i, from + i, 2 * sizeof(uint32_t));
    });
    records.truncate(size);
  }

  [[gnu::noinline]] void renumberIn(RecordSet& parents) {
    parents.truncate(parents.size());
    threads::forEachRange(parents.size(), kMicrosecondsToRenumber, [&](size_t first, size_t end) {
      for (NodeId id = std::max<NodeId>(first, 1); id < end; ++id) {
        uint32_t* record = parents.at(id);
        // A freed node's memo is cleared without a branch, which would be mispredicted half the time.
        const uint32_t kept = marks_.has(record[memo_]) ? ~0U : 0;
        record[memo_] &= kept;
        record[memo_ + 1] &= kept;
        for (int i = 0; i <= memo_; ++i) record[i] = marks_.renumbered(record[i]);
      }
    });
  }

  static constexpr double kMicrosecondsToRenumber = 0.005;

  Store& store_;
  int level_;
  int memo_;  // the index of the memo in a record
  Marks marks_;
  Roots* current_ = nullptr;
  bool renumbering_ = false;
};

void Store::collectLevel(int level, Memos memos) { Collector(*this, level).collect(memos); }

void Store::collect(Memos memos) {
  for (int level = topLevel(); level >= shape_.leafLevel(); --level) collectLevel(level, memos);
}

}  // namespace vivarium
