// The engine's one pool of threads. The thread that calls the engine always does a share of the work itself,
// and helpers join in if they are awake in time. Nothing waits for a helper to start, which takes tens of
// milliseconds in WebAssembly and may never happen.
//
// Shared work must not allocate memory, and so never meets the memory limit. Its caller sets aside all that
// it needs beforehand. WebAssembly has a reason of its own for this: when one thread grows the heap, V8 tells
// the others a little later, and until then they trap on some uses of the new memory.
#pragma once

#include <cstddef>

#include "base/function_ref.hpp"

namespace vivarium::threads {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr int kMost = 1;
#else
constexpr int kMost = 64;
#endif
// This is false in the build for pages that cannot share memory, from which the compiler drops all sharing.
constexpr bool kExist = kMost > 1;

// Data that different threads write is kept this many bytes apart, so that it never shares a cache line.
constexpr size_t kPadding = 128;

// While a Limit exists, the engine may use so many threads. Without one, it uses only the caller's.
class Limit {
 public:
  explicit Limit(int threads);
  ~Limit();
  Limit(const Limit&) = delete;
  Limit& operator=(const Limit&) = delete;

 private:
  int outer_;
};

// Tests set this, so that even the least work is shared among all the threads allowed.
inline bool sharesAllWork = false;

// Gives the number of threads that the innermost Limit allows.
int allowed();
inline bool areAllowed() { return kExist && allowed() > 1; }
// Gives the number of threads that it pays to share this much work among. Helpers are started one by one, as
// the work asked about adds up, so a short run starts none.
int worthUsing(double microseconds);

// Gives the number of this thread, which is below the count given to `together`. The caller's is 0.
int self();
// Returns whether this thread is in the middle of shared work.
bool areSharing();

// Runs `body` on this thread, and on each of the helpers that joins in before it ends here. Returns when it
// has ended on all of them. `count` comes from `worthUsing`, and `body` must not throw.
void together(int count, FunctionRef<void()> body);

// Calls `body` once for each part, and gives the sum of its results. Each thread starts on its own run of
// parts, which keeps their data in its cache from one call to the next, and then takes what others have left.
size_t sumOverParts(int count, size_t parts, FunctionRef<size_t(size_t)> body);

template <class Body>
void forEachPart(int count, size_t parts, const Body& body) {
  sumOverParts(count, parts, [&](size_t part) {
    body(part);
    return size_t{0};
  });
}

// Calls body(first, end) on ranges that together hold each number below `size` once.
template <class Body>
void forEachRange(size_t size, double microsecondsEach, const Body& body) {
  const int count = kExist ? worthUsing(static_cast<double>(size) * microsecondsEach) : 1;
  if (count == 1) return body(size_t{0}, size);
  const size_t parts = size_t{8} * count;
  const auto start = [&](size_t part) { return static_cast<size_t>(1ULL * size * part / parts); };
  forEachPart(count, parts, [&](size_t part) { body(start(part), start(part + 1)); });
}

// Tests a condition for some tens of microseconds, which is about what it costs to sleep and be woken.
template <class Condition>
bool spinUntil(const Condition& holds) {
  for (int tries = 0; tries < 1 << 16; ++tries) {
    if (holds()) return true;
  }
  return false;
}
// Leaves the core to other threads for a tenth of a millisecond.
void nap();

}  // namespace vivarium::threads
