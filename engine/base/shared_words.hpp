// Atomic access to plain words, which threads share only some of the time. This is C++20's std::atomic_ref,
// which not all the compilers in use have.
#pragma once

#include <cstdint>

namespace vivarium {

// Whoever loads a value that was stored atomically also sees all that its writer wrote before it.
template <class Word>
[[gnu::always_inline]] inline Word loadShared(const Word* word) {
  return __atomic_load_n(word, __ATOMIC_ACQUIRE);
}

// These two are atomic only if `isShared`, because WebAssembly's atomic accesses are slower than its plain
// ones.
template <class Word>
[[gnu::always_inline]] inline Word loadWord(const Word* word, bool isShared) {
  return isShared ? loadShared(word) : *word;
}

template <class Word>
[[gnu::always_inline]] inline void storeWord(Word* word, Word value, bool isShared) {
  if (isShared) return __atomic_store_n(word, value, __ATOMIC_RELEASE);
  *word = value;
}

// Stores `value` and returns true if the word is as `expected`. Otherwise it loads the word into `expected`.
template <class Word>
[[gnu::always_inline]] inline bool replaceShared(Word* word, Word& expected, Word value) {
  return __atomic_compare_exchange_n(word, &expected, value, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
}

// Sets a flag that other threads may be setting too, and that none reads until the shared work is over.
// WebAssembly allows a plain store for that, and its atomic one is many times slower.
[[gnu::always_inline]] inline void setSharedFlag(uint8_t* flag) {  // NOLINT(readability-non-const-parameter)
#if defined(__wasm__)
  *flag = 1;
#else
  __atomic_store_n(flag, 1, __ATOMIC_RELAXED);
#endif
}

}  // namespace vivarium
