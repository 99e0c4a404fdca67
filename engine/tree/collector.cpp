// Garbage collection. A node only ever points one level down, so marking is one pass over each level
// from the top, and compacting one pass from the bottom: no recursion, and memory is read in order.
#include <algorithm>
#include <bit>

#include "tree/store.hpp"

namespace vivarium {
namespace {

// A bit for each node of a level. A survivor's new number is the count of marks before it.
class Marks {
 public:
  explicit Marks(uint32_t size) : words_(size / 64 + 1) { mark(0); }

  void mark(NodeId id) { words_[id / 64] |= uint64_t{1} << id % 64; }
  bool has(NodeId id) const { return (words_[id / 64] >> id % 64 & 1) != 0; }

  template <class Visit>
  void forEach(const Visit& visit) const {
    for (size_t word = 0; word < words_.size(); ++word) {
      for (uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        visit(static_cast<NodeId>(word * 64 + std::countr_zero(rest)));
      }
    }
  }

  void count() {
    uint32_t total = 0;
    for (const uint64_t word : words_) {
      marksBefore_.push_back(total);
      total += std::popcount(word);
    }
  }
  NodeId renumbered(NodeId id) const {
    return marksBefore_[id / 64] + std::popcount(words_[id / 64] & ((uint64_t{1} << id % 64) - 1));
  }

 private:
  std::vector<uint64_t> words_;
  std::vector<uint32_t> marksBefore_;
};

}  // namespace

class Store::Collector final : Roots::Visitor {
 public:
  explicit Collector(Store& store) : store_(store), memo_(store.shape_.childCount()) {
    for (const auto& level : store.levels_) marks_.emplace_back(level ? level->size() : 0);
  }

  void collect(Memos memos) {
    visitRoots();
    for (int level = static_cast<int>(marks_.size()) - 1; level > leafLevel(); --level) {
      markBelow(level, memos == Memos::Keep ? memo_ + 1 : memo_);
    }
    for (Marks& marks : marks_) marks.count();
    for (int level = leafLevel(); level < static_cast<int>(marks_.size()); ++level) compact(level);
    renumbering_ = true;
    visitRoots();
  }

 private:
  int leafLevel() const { return store_.shape_.leafLevel(); }

  void visitRoots() {
    for (current_ = store_.roots_; current_ != nullptr; current_ = current_->next_) current_->visit(*this);
  }

  void operator()(int level, NodeId& id) override {
    if (id == 0) return;
    if (renumbering_) {
      id = marks_[level].renumbered(id);
      return;
    }
    marks_[level].mark(id);
    if (current_->keepsMemos() && level > leafLevel()) marks_[level - 1].mark(store_.child(level, id, memo_));
  }

  void markBelow(int level, int pointers) {
    const RecordSet& records = *store_.levels_[level];
    Marks& below = marks_[level - 1];
    marks_[level].forEach([&](NodeId id) {
      const uint32_t* record = records.at(id);
      for (int i = 0; i < pointers; ++i) below.mark(record[i]);
    });
  }

  void compact(int level) {
    RecordSet& records = *store_.levels_[level];
    const int words = level == leafLevel() ? store_.shape_.leafWords() : memo_ + kMemoWords;
    const Marks& below = marks_[level - 1];
    NodeId size = 0;
    marks_[level].forEach([&](NodeId id) {
      uint32_t* record = records.at(size++);
      std::memmove(record, records.at(id), words * sizeof(uint32_t));
      if (level == leafLevel()) return;
      if (!below.has(record[memo_])) std::fill_n(record + memo_, kMemoWords, 0);
      for (int i = 0; i <= memo_; ++i) record[i] = below.renumbered(record[i]);
    });
    records.truncate(size);
  }

  Store& store_;
  int memo_;  // where a record's memo is
  std::vector<Marks> marks_;
  Roots* current_ = nullptr;
  bool renumbering_ = false;
};

void Store::collect(Memos memos) {
  Collector(*this).collect(memos);
  epoch_ = newEpoch();
}

}  // namespace vivarium
