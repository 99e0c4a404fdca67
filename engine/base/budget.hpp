// The memory limit. Nodes, tiles and memo tables are charged to a Budget before they are allocated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

namespace vivarium {

// Both the machine and a Budget refuse memory with std::bad_alloc, and this flag tells the two apart. Code
// that reports the error clears the flag before the work, and reads it after a failure.
inline thread_local bool hasMachineRunOut = false;

[[noreturn]] inline void machineRanOut() {
  hasMachineRunOut = true;
  throw std::bad_alloc();
}

class Budget {
 public:
  explicit Budget(uint64_t limit) : limit_(limit) {}

  // This budget is for data whose size is limited in some other way.
  static Budget& unlimited() {
    static Budget budget(UINT64_MAX);
    return budget;
  }

  uint64_t limit() const { return isRaised_ ? limit_ + limit_ / 4 : limit_; }
  uint64_t used() const { return used_; }
  uint64_t available() const { return used_ < limit() ? limit() - used_ : 0; }
  bool allows(uint64_t bytes) const { return bytes <= available() || suspensions_ > 0; }

  // Throws std::bad_alloc at the limit, so that one handler serves for the budget and for the machine.
  void charge(uint64_t bytes) {
    if (!allows(bytes)) throw std::bad_alloc();
    used_ += bytes;
  }
  void refund(uint64_t bytes) { used_ -= bytes; }

  // A raised limit is a quarter higher. Board::replay raises it, so that a run that once fitted fits again.
  void setRaised(bool isRaised) { isRaised_ = isRaised; }
  bool isRaised() const { return isRaised_; }

  // While a suspension exists, every charge succeeds. It is for work that had memory set aside for it.
  class LimitSuspension {
   public:
    explicit LimitSuspension(Budget& budget) : budget_(budget) { ++budget_.suspensions_; }
    ~LimitSuspension() { --budget_.suspensions_; }
    LimitSuspension(const LimitSuspension&) = delete;
    LimitSuspension& operator=(const LimitSuspension&) = delete;

   private:
    Budget& budget_;
  };

 private:
  uint64_t limit_;
  uint64_t used_ = 0;
  int suspensions_ = 0;
  bool isRaised_ = false;
};

// A charge for memory that is allocated elsewhere, such as in vectors. The destructor refunds it.
class Charge {
 public:
  explicit Charge(Budget& budget) : budget_(budget) {}
  ~Charge() { budget_.refund(bytes_); }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;

  void set(uint64_t bytes) {
    budget_.refund(std::exchange(bytes_, 0));
    budget_.charge(bytes);
    bytes_ = bytes;
  }

 private:
  Budget& budget_;
  uint64_t bytes_ = 0;
};

// Memory that is left unset is first touched by whichever thread fills it, and touching it is the main cost.
enum class Contents : uint8_t { Zeros, Unset };

// An array of plain data, charged to a budget and aligned to a cache line.
template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(Budget& budget, size_t size, Contents contents = Contents::Zeros) : budget_(&budget), size_(size) {
    if (size > (SIZE_MAX - kAlignment) / sizeof(T)) throw std::bad_alloc();
    budget.charge(bytes());
    allocation_ = contents == Contents::Zeros ? std::calloc(bytes(), 1) : std::malloc(bytes());
    if (allocation_ == nullptr) {
      budget.refund(bytes());
      if (const std::new_handler handler = std::get_new_handler()) handler();
      machineRanOut();
    }
    const size_t padding = -reinterpret_cast<uintptr_t>(allocation_) % kAlignment;
    data_ = reinterpret_cast<T*>(static_cast<std::byte*>(allocation_) + padding);
  }
  Buffer(Buffer&& other) noexcept { *this = std::move(other); }
  Buffer& operator=(Buffer&& other) noexcept {
    std::swap(budget_, other.budget_);
    std::swap(allocation_, other.allocation_);
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~Buffer() {
    if (allocation_ != nullptr) budget_->refund(bytes());
    std::free(allocation_);
  }

  size_t size() const { return size_; }
  T* data() const { return data_; }
  T& operator[](size_t index) const { return data_[index]; }

  Buffer resized(Budget& budget, size_t size) const {
    Buffer copy(budget, size);
    for (size_t i = 0; i < size && i < size_; ++i) copy[i] = data_[i];
    return copy;
  }

 private:
  static constexpr size_t kAlignment = 64;
  size_t bytes() const { return size_ * sizeof(T) + kAlignment; }

  Budget* budget_ = nullptr;
  void* allocation_ = nullptr;
  T* data_ = nullptr;
  size_t size_ = 0;
};

}  // namespace vivarium
