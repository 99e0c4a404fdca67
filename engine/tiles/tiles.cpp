#include "tiles/tiles.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <vector>

#include "base/prefetch.hpp"
#include "tiles/flag_scan.hpp"
#include "tiles/oscillator_skipper.hpp"
#include "tiles/tile_set.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

constexpr size_t kStepsBetweenClockReadings = 4096;
constexpr size_t kTilesInCache = 16384;

Pattern withWholeBlocks(Pattern pattern) {
  while (pattern.level() < pattern.shape().leafLevel() + 2) pattern = pattern.expanded();
  return pattern;
}

uint64_t treeBytesPerBlock(Shape shape) {
  constexpr int kIndexWords = 4;
  const int leafWords = shape.childCount() * (shape.leafWords() + kIndexWords);
  return sizeof(uint32_t) * (leafWords + 2 * (shape.childCount() + Store::kMemoWords + kIndexWords));
}

template <int D>
class TilesIn final : public Tiles {
 public:
  TilesIn(const Pattern& pattern, const Kernel<D>& kernel);

  void advance(uint64_t generations, bool oddGeneration, Deadline deadline) override;
  uint32_t tileCount() const override { return tiles_.size() - 1; }
  Pattern pattern() override;
  uint64_t countCells(Code mask) override;

 private:
  using Set = TileSet<D>;
  static constexpr int kBatch = 128;

  int phase() const { return static_cast<int>(steps_ % 2); }
  Store& store() const { return trees_[0].store(); }
  void requireMemoryToWriteBack() const;
  void wakeNeighbours(TileId tile, int phase, Changes changes);

  size_t stepOnce();
  void stepBatch(size_t count);
  void sweepBetweenPeriods();
  void catchUp();
  void sweep();

  NodeId nodeOf(TileId tile);
  void replaceBlocks(std::vector<PlacedNode> blocks);

  const Kernel<D>& kernel_;
  std::array<Pattern, 2> trees_;
  Point origin_;  // of the tile at place (0, 0, 0), in phase 0
  Set tiles_;
  std::optional<OscillatorSkipper> oscillators_;  // in 2D
  bool isOddInPhase0_ = false;
  std::array<std::vector<PlacedNode>, 2> dropped_;  // dropped tiles that are still in a tree
  TileId sweepAt_ = 0;
  size_t lastStepped_ = 0;

  std::array<TileId, kBatch + Set::kFlagGroup> batch_{};
  std::array<const Job<D>*, kBatch + Set::kFlagGroup> jobs_{};
  std::array<Changes, kBatch + Set::kFlagGroup> changes_{};
};

template <int D>
TilesIn<D>::TilesIn(const Pattern& pattern, const Kernel<D>& kernel)
    : kernel_(kernel),
      trees_{withWholeBlocks(pattern), pattern},
      origin_(trees_[0].origin()),
      tiles_(pattern.store().budget(), kernel.planes()) {
  trees_[1] = trees_[0].withRoot(0).moved(diagonal(1, D));
  forEachNode(trees_[0], Block<D>::kLevel, [&](const PlacedNode& node) {
    const TileId tile = tiles_.tileAt(node.place);
    BlockLeaves<D> leaves;
    for (int i = 0; i < Set::kSources; ++i)
      leaves[i] = store().leafWords(store().child(Block<D>::kLevel, node.id, i));
    for (int plane = 0; plane < kernel.planes(); ++plane) {
      unpackPlane<D>(leaves, plane, tiles_.block(tile, 0) + plane * Block<D>::kVectors);
    }
    tiles_.flags(Set::kInTree, 0)[tile] = 1;
    return true;
  });

  // Tiles are woken as if a Backward step had just written these blocks over empty ones. Phase 1 does not yet
  // follow from phase 0, so each tile must be stepped from phase 1 too, whatever the first step does.
  for (TileId tile = 1, loaded = tiles_.size(); tile < loaded; ++tile) {
    tiles_.flags(Set::kAwake, 0)[tile] = tiles_.flags(Set::kAwake, 1)[tile] = 1;
    wakeNeighbours(tile, 1, static_cast<Changes>(~0U));
  }
  requireMemoryToWriteBack();
  sweepAt_ = tiles_.size();
  if constexpr (D == 2) oscillators_.emplace(tiles_, store().budget(), kernel);
}

template <int D>
void TilesIn<D>::requireMemoryToWriteBack() const {
  // Records are allocated in chunks, so the last few can cost as much as several hundred.
  const uint64_t blocks = tiles_.size() + std::min<TileId>(tiles_.size(), 512);
  if (store().budget().available() < blocks * treeBytesPerBlock(store().shape())) throw std::bad_alloc();
}

// This is the slow path of waking, which also creates the neighbours that are missing.
template <int D>
void TilesIn<D>::wakeNeighbours(TileId tile, int phase, Changes changes) {
  for (int source = 1; source < Set::kSources; ++source) {
    if ((changes >> source & 1) == 0) continue;
    TileId other = tiles_.visits(phase)[tile].neighbours[source - 1];
    if (other == 0) other = tiles_.neighbour(tile, phase, source);
    tiles_.flags(Set::kAwake, 1 - phase)[other] = 1;
  }
}

template <int D>
void TilesIn<D>::advance(uint64_t generations, bool oddGeneration, Deadline deadline) {
  requireMemoryToWriteBack();
  isOddInPhase0_ = oddGeneration != (phase() == 1);
  size_t work = 0;
  for (uint64_t done = 0; done < generations; ++done) {
    if (settled_) {
      steps_ += generations - done;
      return;
    }
    const size_t stepped = lastStepped_ = stepOnce();
    settled_ = stepped == 0 && steps_ > 0 && !(oscillators_ && oscillators_->hidesChanges());
    ++steps_;
    if (!oscillators_ || steps_ % OscillatorSkipper::kPeriod == 0) sweepBetweenPeriods();
    work += stepped * kernel_.relativeCost() + tiles_.size() / Set::kFlagGroup + 1;
    if (work < kStepsBetweenClockReadings / (D == 2 ? 1 : 8)) continue;
    if (deadline.hasPassed()) return;
    work = 0;
  }
}

template <int D>
void TilesIn<D>::sweepBetweenPeriods() {
  if (oscillators_) oscillators_->endPeriod();
  if (tiles_.size() > sweepAt_) sweep();
  if (oscillators_) oscillators_->startPeriod();
}

template <int D>
void TilesIn<D>::catchUp() {
  if (!oscillators_ || steps_ % OscillatorSkipper::kPeriod == 0) return;
  oscillators_->catchUp([&] {
    const uint64_t end = steps_;
    for (steps_ -= steps_ % OscillatorSkipper::kPeriod; steps_ < end; ++steps_) stepOnce();
  });
}

// This is not inlined, because V8 optimises a WebAssembly function only for its next call: inside the loop of
// `advance`, it would stay in the baseline compiler for a whole run. Tiles are visited in memory order, which
// the hardware prefetcher follows, and not in the order in which they woke.
template <int D>
[[gnu::noinline]] size_t TilesIn<D>::stepOnce() {
  size_t stepped = 0;
  size_t count = 0;
  const TileId size = tiles_.size();
  for (TileId first = 0; first < size; first += Set::kFlagGroup) {
    uint8_t* flags = tiles_.flags(Set::kAwake, phase()) + first;
    uint64_t awake = readFlags(flags);
    if (awake != 0) moveFlags(flags, tiles_.flags(Set::kStepped, phase()) + first);
    const typename Set::Visit* visits = tiles_.visits(phase());
    for (; awake != 0; awake &= awake - 1, ++count) {
      batch_[count] = first + std::countr_zero(awake);
      jobs_[count] = visits + batch_[count];
    }
    if (count < kBatch && first + Set::kFlagGroup < size) continue;
    stepBatch(count);
    stepped += std::exchange(count, 0);
  }
  return stepped;
}

template <int D>
void TilesIn<D>::stepBatch(size_t count) {
  // The kernel is too long for the processor to see the next tile's cache misses coming.
  for (size_t i = 0; D == 2 && lastStepped_ > kTilesInCache && i < count; ++i) {
    const auto fetch = [](const Vec<D>* block) INLINED {
      prefetch(reinterpret_cast<const uint32_t*>(block));
      prefetch(reinterpret_cast<const uint32_t*>(block + Block<D>::kVectors / 2));
    };
    unrolled<Set::kSources>([&](auto source) INLINED { fetch(jobs_[i]->sources[source]); });
    fetch(jobs_[i]->target);
  }
  kernel_.step(phase() == 0 ? Direction::Forward : Direction::Backward, isOddInPhase0_ != (phase() == 1),
               {jobs_.data(), count}, changes_.data());

  if (oscillators_ && oscillators_->needsChanges()) {
    uint8_t* all = tiles_.flags(Set::kChanges, phase());
    for (size_t i = 0; i < count; ++i) all[batch_[i]] |= changes_[i];
  }

  // No branch depends on the cells: where a neighbour need not wake, tile 0's flag is set instead. The flags
  // are stored and not ORed, so that the writes to that one byte do not wait for each other.
  uint8_t* awake = tiles_.flags(Set::kAwake, 1 - phase());
  const uint8_t* missing = tiles_.flags(Set::kMissing, phase());
  unsigned lacking = 0;
  for (size_t i = 0; i < count; ++i) {
    const TileId tile = batch_[i];
    const unsigned changes = changes_[i];
    const auto& neighbours = static_cast<const typename Set::Visit*>(jobs_[i])->neighbours;
    lacking |= changes_[i] = changes & missing[tile];
    unrolled<Set::kSources>([&](auto source) INLINED {
      const TileId reader = source == 0 ? tile : neighbours[std::max(0, source - 1)];
      awake[reader & -(changes >> source & 1)] = 1;
    });
  }
  awake[0] = 0;
  if (lacking == 0) return;
  for (size_t i = 0; i < count; ++i) {
    if (changes_[i] != 0) wakeNeighbours(batch_[i], phase(), changes_[i]);
  }
  requireMemoryToWriteBack();
}

// Sweeping only after the set has grown by a share of itself keeps the cost for each new tile constant.
template <int D>
void TilesIn<D>::sweep() {
  tiles_.sweep([&](TileId tile) {
    for (int phase = 0; phase < 2; ++phase) {
      if (tiles_.flags(Set::kInTree, phase)[tile] != 0) dropped_[phase].push_back({tiles_.place(tile), 0});
    }
  });
  constexpr TileId kLeastGrowth = D == 2 ? 256 : 32;
  sweepAt_ = tiles_.size() + std::max(tiles_.size() / 4, kLeastGrowth);
}

template <int D>
Pattern TilesIn<D>::pattern() {
  catchUp();
  const Budget::LimitSuspension setAside(store().budget());
  replaceBlocks(dropped_[phase()]);
  dropped_[phase()] = {};

  // The flags are cleared only once the tree has the blocks, because the machine may still refuse memory.
  std::vector<PlacedNode> blocks;
  uint8_t* stepped = tiles_.flags(Set::kStepped, 1 - phase());
  uint8_t* inTree = tiles_.flags(Set::kInTree, phase());
  for (TileId first = 0; first < tiles_.size(); first += Set::kFlagGroup) {
    for (uint64_t rest = readFlags(stepped + first); rest != 0; rest &= rest - 1) {
      const TileId tile = first + std::countr_zero(rest);
      const NodeId node = nodeOf(tile);
      if (node != 0) inTree[tile] = 1;
      if (inTree[tile] != 0) blocks.push_back({tiles_.place(tile), node});
    }
  }
  replaceBlocks(std::move(blocks));
  std::fill_n(stepped, tiles_.size(), 0);
  return trees_[phase()] = trees_[phase()].shrunk();
}

template <int D>
NodeId TilesIn<D>::nodeOf(TileId tile) {
  std::array<LeafWords, Set::kSources> leaves;
  for (int plane = 0; plane < kernel_.planes(); ++plane) {
    std::array<Vec<D>, Block<D>::kVectors> cells;
    std::copy_n(tiles_.block(tile, phase()) + plane * cells.size(), cells.size(), cells.begin());
    unrolled<Set::kSources>([&](auto leaf) { packPlane<D, leaf>(cells.data(), plane, leaves[leaf].data()); });
  }
  Children children{};
  for (int i = 0; i < Set::kSources; ++i) children[i] = store().leaf(leaves[i].data());
  return store().node(Block<D>::kLevel, children);
}

template <int D>
void TilesIn<D>::replaceBlocks(std::vector<PlacedNode> blocks) {
  if (blocks.empty()) return;
  Offset low = blocks.front().place;
  Offset high = low;
  for (const PlacedNode& block : blocks) include(low, high, block.place);

  Pattern& tree = trees_[phase()];
  const Point zero = origin_ + diagonal(phase(), D);
  Offset corner{};
  for (bool fits = false; !fits;) {
    fits = true;
    for (int axis = 0; axis < D; ++axis) {
      corner[axis] = ((tree.origin()[axis] - zero[axis]) >> Block<D>::kLevel).toInt64();
      fits = fits && low[axis] >= corner[axis] &&
             (high[axis] - corner[axis]) >> (tree.level() - Block<D>::kLevel) == 0;
    }
    if (!fits) tree = tree.expanded();
  }
  for (PlacedNode& block : blocks) {
    for (int axis = 0; axis < D; ++axis) block.place[axis] -= corner[axis];
  }
  tree = withNodes(tree, Block<D>::kLevel, blocks);
}

template <int D>
uint64_t TilesIn<D>::countCells(Code mask) {
  catchUp();
  uint64_t count = 0;
  for (TileId tile = 1; tile < tiles_.size(); ++tile) {
    const Vec<D>* block = tiles_.block(tile, phase());
    for (int i = 0; i < Block<D>::kVectors; ++i) {
      Vec<D> cells{};
      for (unsigned rest = mask; rest != 0; rest &= rest - 1)
        cells |= block[std::countr_zero(rest) * Block<D>::kVectors + i];
      for (const uint64_t half : std::bit_cast<std::array<uint64_t, 2>>(cells)) count += std::popcount(half);
    }
  }
  return count;
}

}  // namespace

uint64_t Tiles::bytesPerBlock(Shape shape) {
  return (shape.dimensions == 2 ? TileSet<2>::bytesPerTile : TileSet<3>::bytesPerTile)(shape.planes) +
         treeBytesPerBlock(shape);
}

std::unique_ptr<Tiles> Tiles::load(const Pattern& pattern, const AnyKernel& kernel) {
  if (kernel.shape().dimensions == 2) return std::make_unique<TilesIn<2>>(pattern, *kernel.in<2>());
  return std::make_unique<TilesIn<3>>(pattern, *kernel.in<3>());
}

}  // namespace vivarium
