#include "base/threads.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

namespace vivarium::threads {
namespace {

// Handing work to a helper and hearing back takes about a microsecond, and its data has to change caches.
constexpr double kLeastMicrosecondsEach = 4;
// Starting a worker takes the caller a millisecond or two, and the worker some tens.
constexpr double kMicrosecondsBeforeFirstHelper = 30'000;
constexpr double kMicrosecondsBeforeNextHelper = 5000;

int limit = 1;
thread_local int ownNumber = 0;
thread_local bool isSharing = false;

// A helper's state, which it and the caller wait on in turn. The caller can take back an offer.
class Mailbox {
 public:
  enum State : uint8_t { kIdle, kOffered, kWorking };

  bool change(State from, State to) { return state_.compare_exchange_strong(from, to); }

  void announce(State state) {
    state_ = state;
    if (sleepers_ == 0) return;
    const std::lock_guard lock(mutex_);
    changed_.notify_all();
  }

  void await(State state) {
    const auto isReached = [&] { return state_ == state; };
    if (spinUntil(isReached)) return;
    std::unique_lock lock(mutex_);
    ++sleepers_;
    changed_.wait(lock, isReached);
    --sleepers_;
  }

 private:
  std::atomic<State> state_ = kIdle;
  std::atomic<int> sleepers_ = 0;
  std::mutex mutex_;
  std::condition_variable changed_;
};

// The parts that no thread has taken yet. Their owner takes from the front, and others from the back.
class Parts {
 public:
  void set(uint32_t first, uint32_t end) { range_ = {first, end}; }

  std::optional<uint32_t> take(bool isOwner) {
    for (Range range = range_; range.first < range.end;) {
      const Range rest = isOwner ? Range{range.first + 1, range.end} : Range{range.first, range.end - 1};
      if (range_.compare_exchange_weak(range, rest)) return isOwner ? range.first : rest.end;
    }
    return std::nullopt;
  }

 private:
  struct alignas(uint64_t) Range {
    uint32_t first;
    uint32_t end;
  };
  std::atomic<Range> range_;
};

struct alignas(kPadding) Thread {
  Mailbox mailbox;
  const FunctionRef<void()>* body = nullptr;
  alignas(kPadding) Parts parts;
  size_t sum = 0;
};

class Pool {
 public:
  // The pool is never destroyed, because its helpers sleep on it until the program ends.
  static Pool& get() {
    static Pool* const pool = new Pool();
    return *pool;
  }

  Thread& operator[](int number) { return threads_[number]; }

  // Starts more helpers if the work so far has earned them, and gives how many of `wanted` threads exist.
  int grow(int wanted, double microseconds) {
    untilNextHelper_ -= microseconds;
    for (; size_ < wanted && (untilNextHelper_ <= 0 || sharesAllWork); ++size_) {
      untilNextHelper_ = kMicrosecondsBeforeNextHelper;
      try {
        std::thread([this, number = size_] { help(number); }).detach();
      } catch (const std::exception&) {
        break;  // The system has no thread or no memory to give, so the work is shared among fewer.
      }
    }
    return std::min(wanted, size_);
  }

 private:
  [[noreturn]] void help(int number) {
    ownNumber = number;
    isSharing = true;
    for (Thread& own = threads_[number];;) {
      own.mailbox.await(Mailbox::kOffered);
      if (!own.mailbox.change(Mailbox::kOffered, Mailbox::kWorking)) continue;
      (*own.body)();
      own.mailbox.announce(Mailbox::kIdle);
    }
  }

  std::array<Thread, kMost> threads_;
  int size_ = 1;
  double untilNextHelper_ = kMicrosecondsBeforeFirstHelper;
};

}  // namespace

Limit::Limit(int threads) : outer_(limit) { limit = std::clamp(threads, 1, kMost); }
Limit::~Limit() { limit = outer_; }

int allowed() { return limit; }
int self() { return kExist ? ownNumber : 0; }
bool areSharing() { return kExist && isSharing; }

int worthUsing(double microseconds) {
  if (!areAllowed()) return 1;
  const double wanted =
      sharesAllWork ? limit : std::min<double>(limit, microseconds / kLeastMicrosecondsEach);
  return wanted < 2 ? 1 : Pool::get().grow(static_cast<int>(wanted), microseconds);
}

void nap() { std::this_thread::sleep_for(std::chrono::microseconds(100)); }

void together(int count, FunctionRef<void()> body) {
  if (!kExist || count == 1) return body();
  Pool& pool = Pool::get();
  for (int helper = 1; helper < count; ++helper) {
    pool[helper].body = &body;
    pool[helper].mailbox.announce(Mailbox::kOffered);
  }
  isSharing = true;
  body();
  isSharing = false;
  for (int helper = 1; helper < count; ++helper) {
    Mailbox& mailbox = pool[helper].mailbox;
    if (!mailbox.change(Mailbox::kOffered, Mailbox::kIdle)) mailbox.await(Mailbox::kIdle);
  }
}

size_t sumOverParts(int count, size_t parts, FunctionRef<size_t(size_t)> body) {
  size_t total = 0;
  if (!kExist || count == 1) {
    for (size_t part = 0; part < parts; ++part) total += body(part);
    return total;
  }
  Pool& pool = Pool::get();
  for (int thread = 0; thread < count; ++thread) {
    pool[thread].parts.set(parts * thread / count, parts * (thread + 1) / count);
    pool[thread].sum = 0;
  }
  together(count, [&pool, count, body] {
    size_t sum = 0;
    for (int offset = 0; offset < count; ++offset) {
      Parts& left = pool[(self() + offset) % count].parts;
      while (const std::optional<uint32_t> part = left.take(offset == 0)) sum += body(*part);
    }
    pool[self()].sum = sum;
  });
  for (int thread = 0; thread < count; ++thread) total += pool[thread].sum;
  return total;
}

}  // namespace vivarium::threads
