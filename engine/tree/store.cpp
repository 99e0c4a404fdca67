#include "tree/store.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace vivarium {
namespace {

bool isAllZero(const uint32_t* words, int count) {
  uint32_t any = 0;
  for (int i = 0; i < count; ++i) any |= words[i];
  return any == 0;
}

NodeId intern(RecordSet& records, const uint32_t* key) {
  records.finishIndex();
  return records.intern(key);
}

}  // namespace

Roots::Roots(std::shared_ptr<Store> store) : store_(std::move(store)) { link(); }

Roots& Roots::operator=(const Roots& other) {
  if (this != &other && store_ != other.store_) {
    unlink();
    store_ = other.store_;
    link();
  }
  return *this;
}

void Roots::link() {
  previous_ = nullptr;
  next_ = std::exchange(store_->roots_, this);
  if (next_ != nullptr) next_->previous_ = this;
}

void Roots::unlink() {
  (previous_ != nullptr ? previous_->next_ : store_->roots_) = next_;
  if (next_ != nullptr) next_->previous_ = previous_;
}

Store::Store(Shape shape, std::shared_ptr<Budget> budget) : shape_(shape), budget_(std::move(budget)) {
  records(shape_.leafLevel());
}

uint64_t Store::newEpoch() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

uint64_t Store::bytes() const {
  uint64_t total = 0;
  for (const auto& level : levels_) total += level ? level->bytes() : 0;
  return total;
}

NodeId Store::leaf(const uint32_t* words) {
  return isAllZero(words, shape_.leafWords()) ? 0 : intern(*levels_[shape_.leafLevel()], words);
}

NodeId Store::node(int level, const Children& children) {
  return isAllZero(children.data(), shape_.childCount()) ? 0 : intern(records(level), children.data());
}

void Store::internAll(int level, const uint32_t* keys, size_t count, NodeId* ids) {
  records(level).finishIndex();
  records(level).internAll(keys, count, ids);
}

Children Store::children(int level, NodeId id) const {
  Children children{};
  if (id != 0) std::copy_n(levels_[level]->at(id), shape_.childCount(), children.begin());
  return children;
}

void Store::forgetMemos() {
  for (size_t level = shape_.leafLevel() + 1; level < levels_.size(); ++level) {
    const RecordSet& nodes = *levels_[level];
    for (NodeId id = 1; id < nodes.size(); ++id)
      std::fill_n(nodes.at(id) + shape_.childCount(), kMemoWords, 0);
  }
}

RecordSet& Store::records(int level) {
  while (static_cast<int>(levels_.size()) <= level) {
    const int height = static_cast<int>(levels_.size()) - shape_.leafLevel();
    const int keyWords = height == 0 ? shape_.leafWords() : shape_.childCount();
    const int recordWords = keyWords + (height == 0 ? 0 : kMemoWords);
    levels_.push_back(height < 0 ? nullptr : std::make_unique<RecordSet>(*budget_, keyWords, recordWords));
  }
  return *levels_[level];
}

}  // namespace vivarium
