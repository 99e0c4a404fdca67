// A prefetch that also works in WebAssembly, which has no instruction for it. There it is a load whose value
// is stored, because V8 drops a load whose value is not used.
#pragma once

#include <cstdint>

namespace vivarium {

// Brings a word into the cache. Nothing waits for it, so the misses of several calls overlap.
[[gnu::always_inline]] inline void prefetch(const uint32_t* word) {
#if defined(__wasm__)
  [[maybe_unused]] const volatile uint32_t sink = *word;
#else
  __builtin_prefetch(word);
#endif
}

}  // namespace vivarium
