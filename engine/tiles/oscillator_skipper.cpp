#include "tiles/oscillator_skipper.hpp"

#include <algorithm>

namespace vivarium {
namespace {

static_assert(OscillatorSkipper::kPeriod % 2 == 0 && OscillatorSkipper::kPeriod + 2 <= Block<2>::kSide);

// Catching up cannot be interrupted, so its work is limited. This many tiles of a simple rule take 15 ms.
constexpr size_t kMostWork = 32768;
constexpr int kLongestPause = 12;  // periods

}  // namespace

bool OscillatorSkipper::hasChanged(TileId tile) const {
  return (tiles_.flags(Set::kChanges, 0)[tile] | tiles_.flags(Set::kChanges, 1)[tile]) != 0;
}

// Visits each neighbour that shares a border with the tile where cells change, on either side.
template <class Visit>
void OscillatorSkipper::forEachLinked(TileId tile, const Visit& visit) const {
  for (int phase = 0; phase < 2; ++phase) {
    for (int source = 1; source < Set::kSources; ++source) {
      const TileId other = tiles_.visits(phase)[tile].neighbours[source - 1];
      const unsigned changes =
          tiles_.flags(Set::kChanges, phase)[tile] | tiles_.flags(Set::kChanges, 1 - phase)[other];
      if ((changes >> source & 1) != 0) visit(other);
    }
  }
}

std::vector<uint8_t> OscillatorSkipper::tilesThatMustRun() const {
  std::vector<uint8_t> repeats(tiles_.flags(Set::kSkipped, 0),
                               tiles_.flags(Set::kSkipped, 0) + tiles_.size());
  for (size_t i = 0; i < watched_.size(); ++i) {
    const Vec<2>* now = tiles_.block(watched_[i], 0);
    Vec<2> difference{};
    for (size_t v = 0; v < blockVectors(); ++v) difference |= now[v] ^ blocks_[i * blockVectors() + v];
    repeats[watched_[i]] = isZero(difference) ? 1 : 0;
  }

  std::vector<uint8_t> mustRun(tiles_.size());
  std::vector<TileId> pending(tiles_.size());
  size_t count = 0;
  const auto add = [&](TileId tile) {
    pending[count] = tile;
    count += 1 - std::exchange(mustRun[tile], 1);
  };
  mustRun[0] = 1;
  for (TileId tile = 1; tile < tiles_.size(); ++tile) {
    if (repeats[tile] != 0 || !hasChanged(tile)) continue;
    add(tile);
    for (const TileId other : tiles_.around(tile)) add(other);
  }
  while (count > 0) forEachLinked(pending[--count], add);
  return mustRun;
}

void OscillatorSkipper::endPeriod() {
  if (stage_ != Stage::Comparing) return;
  const std::vector<uint8_t> mustRun = tilesThatMustRun();
  uint8_t* isSkipped = tiles_.flags(Set::kSkipped, 0);
  const auto skip = [&](TileId tile) {
    if (isSkipped[tile] != 0) return;
    const uint8_t wasAwake = std::exchange(tiles_.flags(Set::kAwake, 0)[tile], 0);
    tiles_.flags(Set::kAwake, 1)[tile] = 0;
    isSkipped[tile] = 1 + wasAwake;
    ++skipped_;
    skippedWhileAwake_ += wasAwake;
  };
  for (const TileId tile : watched_) {
    if (mustRun[tile] != 0 || !hasChanged(tile)) continue;
    skip(tile);
    forEachLinked(tile, skip);
  }
  for (TileId tile = 1; tile < tiles_.size(); ++tile) {
    if (isSkipped[tile] != 0 && mustRun[tile] != 0) wake(tile);
  }
  if (8 * skipped_ <= watched_.size()) return pause();
  lastPause_ = 0;
}

void OscillatorSkipper::startPeriod() {
  if (pauseLeft_ > 0) {
    --pauseLeft_;
    return;
  }
  // A skipped tile would make the same changes again, so its kChanges are not cleared.
  const uint8_t* isSkipped = tiles_.flags(Set::kSkipped, 0);
  watched_.clear();
  for (TileId tile = 1; tile < tiles_.size(); ++tile) {
    if (isSkipped[tile] != 0 || !hasChanged(tile)) continue;
    if (stage_ != Stage::Paused) watched_.push_back(tile);
    tiles_.flags(Set::kChanges, 0)[tile] = tiles_.flags(Set::kChanges, 1)[tile] = 0;
  }
  stage_ = stage_ == Stage::Paused ? Stage::FindingChanges : Stage::Comparing;

  // The copies take only a small share of the free memory, so that they never make a run fail.
  const size_t vectors = watched_.size() * blockVectors();
  const bool hasMemory = 32 * vectors * sizeof(Vec<2>) < budget_.available();
  if (!hasMemory || (skipped_ + watched_.size()) * kernel_.relativeCost() > kMostWork) return pause();
  if (blocks_.size() < vectors) blocks_ = Buffer<Vec<2>>(budget_, vectors + vectors / 4);
  for (size_t i = 0; i < watched_.size(); ++i)
    std::copy_n(tiles_.block(watched_[i], 0), blockVectors(), &blocks_[i * blockVectors()]);
}

void OscillatorSkipper::pause() {
  for (TileId tile = 1; skipped_ > 0; ++tile) {
    if (tiles_.flags(Set::kSkipped, 0)[tile] != 0) wake(tile);
  }
  stage_ = Stage::Paused;
  pauseLeft_ = lastPause_ = std::min(lastPause_ + 1 + lastPause_ / 4, kLongestPause);
  blocks_ = {};
}

void OscillatorSkipper::wake(TileId tile) {
  skippedWhileAwake_ -= std::exchange(tiles_.flags(Set::kSkipped, 0)[tile], 0) - 1;
  tiles_.flags(Set::kAwake, 0)[tile] = tiles_.flags(Set::kAwake, 1)[tile] = 1;
  --skipped_;
}

// Skipped tiles can be stepped alone, because the borders that they share with other tiles do not change.
void OscillatorSkipper::catchUp(const FunctionRef<void()>& stepSoFar) {
  if (skipped_ == 0) return;
  const TileId size = tiles_.size();
  for (TileId tile = 1; tile < size; ++tile) {
    for (int phase = 0; phase < 2; ++phase)
      tiles_.flags(Set::kDeferred, phase)[tile] = std::exchange(tiles_.flags(Set::kAwake, phase)[tile], 0);
    if (tiles_.flags(Set::kSkipped, 0)[tile] != 0) wake(tile);
  }
  stepSoFar();
  for (TileId tile = 1; tile < size; ++tile) {
    for (int phase = 0; phase < 2; ++phase)
      tiles_.flags(Set::kAwake, phase)[tile] |= tiles_.flags(Set::kDeferred, phase)[tile];
  }
}

}  // namespace vivarium
