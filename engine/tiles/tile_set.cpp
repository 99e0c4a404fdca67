#include "tiles/tile_set.hpp"

#include <algorithm>
#include <bit>

namespace vivarium {
namespace {

constexpr unsigned kChunkVectors = 4096;
constexpr int kFirstChunkBits = 2;

}  // namespace

template <int D>
TileSet<D>::TileSet(Budget& budget, int planes)
    : budget_(budget),
      blockVectors_(planes * Block<D>::kVectors),
      chunkBits_(static_cast<int>(std::bit_width(kChunkVectors / (2 * blockVectors_))) - 1),
      places_(budget, kPlaceWords, kPlaceWords) {
  reserve();
}

template <int D>
uint64_t TileSet<D>::bytesPerTile(int planes) {
  return 2 * (planes * Block<D>::kVectors * sizeof(Vec<D>) + sizeof(Visit) + kFlagCount) + 2 * sizeof(Offset);
}

// Chunks double up to their full size, so that a small pattern takes little memory.
template <int D>
int TileSet<D>::chunkBitsAt(TileId tile) const {
  return std::clamp(static_cast<int>(std::bit_width(tile)) - 1, kFirstChunkBits, chunkBits_);
}

template <int D>
size_t TileSet<D>::chunkOf(TileId tile) const {
  return chunkBitsAt(tile) - kFirstChunkBits + (tile >> chunkBitsAt(tile));
}

template <int D>
Vec<D>* TileSet<D>::block(TileId tile, int phase) const {
  return chunks_[chunkOf(tile)].data() +
         ((tile & ((1U << chunkBitsAt(tile)) - 1)) * 2 + phase) * blockVectors_;
}

template <int D>
Offset TileSet<D>::place(TileId tile) const {
  Offset place;
  std::memcpy(place.data(), places_.at<kPlaceWords>(tile), sizeof place);
  return place;
}

template <int D>
Offset TileSet<D>::beside(Offset place, int phase, int source) {
  for (int axis = 0; axis < D; ++axis) place[axis] += (source >> axis & 1) * (phase == 0 ? 1 : -1);
  return place;
}

template <int D>
std::array<TileId, 8> TileSet<D>::around(TileId tile) const {
  std::array<TileId, 8> all{};
  for (int phase = 0; phase < 2; ++phase) {
    std::copy_n(visits_[phase][tile].neighbours.begin(), 3, &all[4 * phase]);
    // No step links a tile to its other two diagonal neighbours, so each is reached through a side neighbour.
    const TileId across = all[4 * phase];
    all[4 * phase + 3] = across != 0 ? visits_[1 - phase][across].neighbours[1]
                                     : find(beside(beside(place(tile), phase, 1), 1 - phase, 2));
  }
  return all;
}

template <int D>
TileId TileSet<D>::find(const Offset& place) const {
  return places_.find(std::bit_cast<PlaceKey>(place).data());
}

template <int D>
TileId TileSet<D>::tileAt(const Offset& place) {
  reserve();
  const TileId fresh = size();
  const TileId tile = places_.intern(std::bit_cast<PlaceKey>(place).data());
  if (tile == fresh) link(tile);
  return tile;
}

template <int D>
void TileSet<D>::wakeNeighbours(TileId tile, int phase, Changes changes) {
  for (int source = 1; source < kSources; ++source) {
    if ((changes >> source & 1) == 0) continue;
    TileId other = visits_[phase][tile].neighbours[source - 1];
    if (other == 0) other = tileAt(beside(place(tile), phase, source));
    flags(kAwake, 1 - phase)[other] = 1;
  }
}

template <int D>
void TileSet<D>::reserve() {
  if (chunkOf(size()) >= chunks_.size())
    chunks_.emplace_back(budget_, size_t{2} * blockVectors_ << chunkBitsAt(size()));
  // Only the last array is tested. It grows last, so after a failure part of the way, all grow again.
  if (size() >= visits_.back().size()) {
    for (Buffer<Visit>& visits : visits_) visits = visits.resized(budget_, size() + size() / 2 + 8);
  }
  if (size() < flags_.back().back().size()) return;
  const size_t capacity = (size() + size() / 2) / kFlagGroup * kFlagGroup + kFlagGroup;
  for (auto& phases : flags_) {
    for (Buffer<uint8_t>& flags : phases) flags = flags.resized(budget_, capacity);
  }
}

template <int D>
void TileSet<D>::link(TileId tile) {
  const Offset here = place(tile);
  for (int phase = 0; phase < 2; ++phase) {
    Visit& visit = visits_[phase][tile];
    visit.sources[0] = block(tile, phase);
    visit.target = block(tile, 1 - phase);
    for (int source = 1; source < kSources; ++source) {
      const TileId other = find(beside(here, phase, source));
      setNeighbour(tile, phase, source, other);
      if (other != 0) setNeighbour(other, 1 - phase, source, tile);
    }
  }
}

template <int D>
void TileSet<D>::setNeighbour(TileId tile, int phase, int source, TileId other) {
  visits_[phase][tile].neighbours[source - 1] = other;
  visits_[phase][tile].sources[source] = block(other, phase);
  uint8_t& missing = flags(kMissing, phase)[tile];
  missing = (missing & ~(1U << source)) | (other == 0 ? 1U << source : 0);
}

template <int D>
bool TileSet<D>::isIdle(TileId tile) const {
  if ((flags(kAwake, 0)[tile] | flags(kAwake, 1)[tile] | flags(kSkipped, 0)[tile]) != 0) return false;
  const Vec<D>* vectors = block(tile, 0);
  Vec<D> any{};
  for (int i = 0; i < 2 * blockVectors_; ++i) any |= vectors[i];
  return isZero(any);
}

template <int D>
void TileSet<D>::sweep(const FunctionRef<void(TileId)>& dropping) {
  std::vector<TileId> renumbered(size());
  TileId kept = 1;
  for (TileId tile = 1; tile < size(); ++tile) {
    if (isIdle(tile)) {
      dropping(tile);
      continue;
    }
    renumbered[tile] = kept++;
    if (renumbered[tile] == tile) continue;
    // Swapping with an idle tile leaves blocks of zeros behind, ready for a new tile.
    std::swap_ranges(block(tile, 0), block(tile, 0) + 2 * blockVectors_, block(kept - 1, 0));
    std::copy_n(places_.at(tile), kPlaceWords, places_.at(kept - 1));
    for (const Buffer<Visit>& visits : visits_) visits[kept - 1] = visits[tile];
    for (const auto& phases : flags_) {
      for (const Buffer<uint8_t>& flags : phases) flags[kept - 1] = flags[tile];
    }
  }
  if (kept == size()) return;

  for (int phase = 0; phase < 2; ++phase) {
    for (const auto& phases : flags_) std::fill(&phases[phase][kept], &phases[phase][0] + size(), 0);
    for (TileId tile = 1; tile < kept; ++tile) {
      Visit& visit = visits_[phase][tile];
      visit.sources[0] = block(tile, phase);
      visit.target = block(tile, 1 - phase);
      for (int source = 1; source < kSources; ++source) {
        setNeighbour(tile, phase, source, renumbered[visit.neighbours[source - 1]]);
      }
    }
  }
  places_.truncate(kept);
  places_.finishIndex();
  chunks_.resize(std::min<size_t>(chunks_.size(), chunkOf(kept) + 2));
}

template class TileSet<2>;
template class TileSet<3>;

}  // namespace vivarium
