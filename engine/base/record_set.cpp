#include "base/record_set.hpp"

#include <algorithm>
#include <bit>

#include "base/threads.hpp"

namespace vivarium {
namespace {

// Sets start small, because a deep tree has a thousand levels, and most of them are nearly empty.
constexpr uint32_t kFirstRecords = 4;
constexpr uint32_t kRecordsAtOnce = 1 << 16;
constexpr double kMicrosecondsToClearSlot = 0.0002;
constexpr double kMicrosecondsToIndexRecord = 0.004;

// An index that is three quarters full is as quick as a half-full one, as more of it stays in cache.
uint32_t recordsThatFit(size_t slots) { return static_cast<uint32_t>(slots / 4 * 3); }
uint32_t fullestIndex(size_t slots) { return static_cast<uint32_t>(slots / 8 * 7); }

}  // namespace

RecordSet::RecordSet(Budget& budget, int keyWords, int recordWords)
    : keyWords_(keyWords), recordWords_(recordWords), budget_(&budget) {
  addRecords();
  emptyIndex(size_t{2} * kFirstRecords);
}

uint64_t RecordSet::bytes() const {
  return sizeof(uint32_t) * (uint64_t{capacity_} * recordWords_ + slots_.size());
}

void RecordSet::truncate(uint32_t size) {
  const Budget::LimitSuspension shrinking(*budget_);
  chunks_.resize((size + kChunkRecords - 1) / kChunkRecords);
  chunkData_.resize(chunks_.size());
  capacity_ = std::min<uint32_t>(capacity_, chunks_.size() * kChunkRecords);
  const bool isIndexEmpty = unindexed_ + 1 == size_ && size == size_;
  size_ = size;
  const size_t slotCount = std::bit_ceil(size_t{std::max(size, kFirstRecords)} * 2);
  if (isIndexEmpty) return updateGrowthSize();
  const size_t oldCount = std::exchange(slots_, {}).size();
  emptyIndex(std::min(slotCount, oldCount));
}

uint32_t RecordSet::freeSlot(uint32_t slot) const {
  while (slots_[slot] != 0) slot = (slot + 1) & mask_;
  return slot;
}

uint32_t RecordSet::growFor(uint32_t hash) {
  if (size_ == capacity_) addRecords();
  if (size_ == indexCapacity_ && !doubleIndex()) overfillIndex();
  finishIndex();
  updateGrowthSize();
  return freeSlot(firstSlot(hash));
}

bool RecordSet::prepareSome(size_t count) {
  // Only a large index is doubled in advance. A small one is quick to double if the need does arise.
  if (unindexed_ == 0 && size_ > kRecordsAtOnce && size_ + count >= indexCapacity_) doubleIndex();
  indexSome(std::min(unindexed_, kRecordsAtOnce));
  return unindexed_ == 0;
}

void RecordSet::reserve(uint32_t count) {
  while (size_ + count >= indexCapacity_) {
    if (doubleIndex()) continue;
    if (indexCapacity_ == fullestIndex(slots_.size())) throw std::bad_alloc();
    overfillIndex();
  }
  while (size_ + count > capacity_) addRecords();
  updateGrowthSize();
}

bool RecordSet::doubleIndex() {
  if (!budget_->allows(slots_.size() * sizeof(uint32_t))) return false;
  const Budget::LimitSuspension untilTheOldOneIsFreed(*budget_);
  emptyIndex(slots_.size() * 2);
  return true;
}

// Doubling a large index can take a third of the budget. If that is not there, the index fills up
// further instead, which is slower but lets the records use what is left.
void RecordSet::overfillIndex() {
  if (size_ >= fullestIndex(slots_.size())) throw std::bad_alloc();
  indexCapacity_ = fullestIndex(slots_.size());
}

void RecordSet::addRecords() {
  chunkData_.reserve(std::bit_ceil(chunks_.size() + 1));
  if (capacity_ > 0 && capacity_ < kChunkRecords) {
    chunks_[0] = chunks_[0].resized(*budget_, size_t{capacity_} * 2 * recordWords_);
    chunkData_[0] = chunks_[0].data();
    capacity_ *= 2;
    return;
  }
  const uint32_t added = capacity_ == 0 ? kFirstRecords : kChunkRecords;
  const Contents contents = capacity_ == 0 ? Contents::Zeros : Contents::Unset;
  chunkData_.push_back(chunks_.emplace_back(*budget_, size_t{added} * recordWords_, contents).data());
  capacity_ += added;
}

void RecordSet::emptyIndex(size_t slotCount) {
  slots_ = Buffer<uint32_t>(*budget_, slotCount, Contents::Unset);
  threads::forEachRange(slotCount, kMicrosecondsToClearSlot,
                        [&](size_t first, size_t end) { std::fill_n(&slots_[first], end - first, 0); });
  mask_ = static_cast<uint32_t>(slotCount - 1);
  indexCapacity_ = std::max(size_, recordsThatFit(slotCount));
  unindexed_ = size_ - 1;
  updateGrowthSize();
}

void RecordSet::indexSome(uint32_t count) {
  unindexed_ -= count;
  threads::forEachRange(count, kMicrosecondsToIndexRecord, [&](size_t first, size_t end) {
    index(unindexed_ + 1 + first, unindexed_ + 1 + end);
  });
}

void RecordSet::updateGrowthSize() { growthSize_ = std::min(capacity_, indexCapacity_); }

}  // namespace vivarium
