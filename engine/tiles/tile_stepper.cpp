#include "tiles/tile_stepper.hpp"

#include <algorithm>
#include <bit>

#include "base/prefetch.hpp"
#include "base/shared_words.hpp"
#include "tiles/flag_scan.hpp"

namespace vivarium {
namespace {

constexpr size_t kTilesInCache = 16384;
constexpr size_t kPartsPerThread = 4;
constexpr int kStepsBetweenDivisions = 32;

}  // namespace

template <int D>
[[gnu::noinline]] size_t TileStepper<D>::run(Step step) {
  step_ = step;
  const int threadCount = threads::areAllowed() ? prepareThreads() : 1;
  const size_t stepped =
      threadCount == 1 ? stepRange(0, tiles_.size())
                       : threads::sumOverParts(threadCount, partStarts_.size() - 1, [this](size_t part) {
                           return stepRange(partStarts_[part], partStarts_[part + 1]);
                         });
  if (threads::areAllowed()) tuner_.end(static_cast<double>(stepped));
  if (lacksNeighbours_) addLackingNeighbours();
  return lastStepped_ = stepped;
}

template <int D>
int TileStepper<D>::prepareThreads() {
  const int count =
      tuner_.begin(threads::worthUsing(static_cast<double>(lastStepped_) * microsecondsPerTile_));
  try {
    if (count == 1) return 1;
    kernel_.prepareFor(count);
    // Parts are kept for some generations, because a tile that changes threads must change caches too.
    const size_t parts = kPartsPerThread * count;
    if (--stepsUntilDivision_ <= 0 || partStarts_.size() != parts + 1) divideAwakeTiles(parts);
    partStarts_.back() = tiles_.size();
    return count;
  } catch (const std::bad_alloc&) {
    return 1;
  }
}

// Cuts the tiles into parts that have about as many awake.
template <int D>
void TileStepper<D>::divideAwakeTiles(size_t parts) {
  // Each part has whole cache lines of flags to itself, unless there are too few tiles for that.
  const int unit = tiles_.size() >= parts * Set::kFlagGroup ? Set::kFlagGroup : sizeof(SixteenFlags);
  const auto awakeFrom = [&](TileId first) {
    return std::popcount(readFlags(tiles_.flags(Set::kAwake, phase()) + first, unit));
  };
  uint64_t total = 0;
  for (TileId first = 0; first < tiles_.size(); first += unit) total += awakeFrom(first);
  partStarts_.resize(parts + 1);
  stepsUntilDivision_ = kStepsBetweenDivisions;
  TileId first = 0;
  for (uint64_t part = 0, before = 0; part < parts; ++part) {
    for (; first + unit < tiles_.size() && before * parts < total * part; first += unit)
      before += awakeFrom(first);
    partStarts_[part] = first;
  }
}

// This is not inlined, because V8 optimises a WebAssembly function only for its next call: inside the loop
// over generations, it would stay in the baseline compiler for a whole run. Tiles are visited in memory
// order, which the hardware prefetcher follows, and not in the order in which they woke.
template <int D>
[[gnu::noinline]] size_t TileStepper<D>::stepRange(TileId first, TileId end) {
  const typename Set::Visit* visits = tiles_.visits(phase());
  Batch batch;
  size_t stepped = 0;
  for (size_t count = 0; first < end; first += Set::kFlagGroup) {
    uint8_t* flags = tiles_.flags(Set::kAwake, phase()) + first;
    const int flagCount = threads::kExist ? static_cast<int>(end - first) : Set::kFlagGroup;
    uint64_t awake = readFlags(flags, flagCount);
    if (awake != 0) moveFlags(flags, tiles_.flags(Set::kStepped, phase()) + first, flagCount);
    for (; awake != 0; awake &= awake - 1, ++count) {
      batch.tiles[count] = first + std::countr_zero(awake);
      batch.jobs[count] = visits + batch.tiles[count];
    }
    if (count < kBatch && first + Set::kFlagGroup < end) continue;
    stepped += batch.count = std::exchange(count, 0);
    stepBatch(batch);
  }
  return stepped;
}

template <int D>
void TileStepper<D>::stepBatch(Batch& batch) {
  const size_t count = batch.count;
  // The kernel is too long for the processor to see the next tile's cache misses coming.
  for (size_t i = 0; D == 2 && lastStepped_ > kTilesInCache && i < count; ++i) {
    const auto fetch = [](const Vec<D>* block) INLINED {
      prefetch(reinterpret_cast<const uint32_t*>(block));
      prefetch(reinterpret_cast<const uint32_t*>(block + Block<D>::kVectors / 2));
    };
    unrolled<Set::kSources>([&](auto source) INLINED { fetch(batch.jobs[i]->sources[source]); });
    fetch(batch.jobs[i]->target);
  }
  kernel_.step(phase() == 0 ? Direction::Forward : Direction::Backward, step_.isOddGeneration,
               {batch.jobs.data(), count}, batch.changes.data());

  if (step_.notesChanges) {
    uint8_t* all = tiles_.flags(Set::kChanges, phase());
    for (size_t i = 0; i < count; ++i) all[batch.tiles[i]] |= batch.changes[i];
  }
  wakeReaders(batch);
}

// No branch depends on the cells: where a tile need not wake, a spare flag is set instead. Each thread has
// its own spare, so that threads do not wait for each other.
template <int D>
void TileStepper<D>::wakeReaders(Batch& batch) {
  const size_t count = batch.count;
  uint8_t* awake = tiles_.flags(Set::kAwake, 1 - phase());
  uint8_t spareFlag = 0;
  const auto spare = reinterpret_cast<uintptr_t>(&spareFlag);
  const uintptr_t flagsFromSpare = reinterpret_cast<uintptr_t>(awake) - spare;
  const uint8_t* missing = tiles_.flags(Set::kMissing, phase());
  unsigned lacking = 0;
  for (size_t i = 0; i < count; ++i) {
    const TileId tile = batch.tiles[i];
    const uintptr_t changes = batch.changes[i] & ~missing[tile];
    const auto& neighbours = static_cast<const typename Set::Visit*>(batch.jobs[i])->neighbours;
    lacking |= batch.changes[i] &= missing[tile];
    unrolled<Set::kSources>([&](auto source) INLINED {
      const TileId reader = source == 0 ? tile : neighbours[std::max(0, source - 1)];
      const uintptr_t flag = spare + ((flagsFromSpare + reader) & -(changes >> source & 1));
      setSharedFlag(reinterpret_cast<uint8_t*>(flag));  // NOLINT(performance-no-int-to-ptr)
    });
  }
  if (lacking == 0) return;
  // Bit 0 is added because it is the one that `readFlags` sees.
  for (size_t i = 0; i < count; ++i) {
    if (batch.changes[i] != 0) tiles_.flags(Set::kLacking, phase())[batch.tiles[i]] = batch.changes[i] | 1;
  }
  if (!lacksNeighbours_) lacksNeighbours_ = true;
}

template <int D>
void TileStepper<D>::addLackingNeighbours() {
  lacksNeighbours_ = false;
  for (TileId first = 0, size = tiles_.size(); first < size; first += Set::kFlagGroup) {
    for (uint64_t rest = readFlags(tiles_.flags(Set::kLacking, phase()) + first); rest != 0;
         rest &= rest - 1) {
      const TileId tile = first + std::countr_zero(rest);
      tiles_.wakeNeighbours(tile, phase(), std::exchange(tiles_.flags(Set::kLacking, phase())[tile], 0));
    }
  }
}

template class TileStepper<2>;
template class TileStepper<3>;

}  // namespace vivarium
