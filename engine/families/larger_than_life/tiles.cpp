#include "families/larger_than_life/tiles.hpp"

#include <algorithm>

#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium::ltl {
namespace {

constexpr int kLeafLevel = Shape().leafLevel();
constexpr int kNarrowestTile = 64;
constexpr size_t kSpareTiles = 32;
constexpr double kMicrosecondsPerWork = 1e-4;
constexpr double kWorkAtOnce = 1 << 22;  // for each thread

using Key = std::array<uint32_t, 4>;
Key keyOf(int64_t x, int64_t y) { return std::bit_cast<Key>(std::array{x, y}); }

// A tile is made wide enough that the margin of neighbours around it is not most of a window.
int tileLevelOf(const Rule& rule) {
  return static_cast<int>(
      std::bit_width(static_cast<unsigned>(std::clamp(8 * rule.range, kNarrowestTile, kWidestTile) - 1)));
}

// The pattern under a root larger than a tile, so that expanding the root keeps the tiles aligned with nodes.
// On a bounded grid, the first tile is at the grid's corner.
Pattern framed(Pattern pattern, const Topology& topology, int tileLevel) {
  if (topology.isBounded()) {
    const Box grid = topology.space();
    return reframed(pattern, grid.min, std::max(tileLevel + 1, (grid.longestSide() - 1).bitLength()));
  }
  while (pattern.level() <= tileLevel) pattern = pattern.expanded();
  return pattern;
}

Rect unionOf(const Rect& one, const Rect& other) {
  if (one.isEmpty()) return other;
  return {std::min(one.left, other.left), std::min(one.top, other.top), std::max(one.right, other.right),
          std::max(one.bottom, other.bottom)};
}

}  // namespace

Tiles::Tiles(const Rule& rule, const Topology& topology, Windows& windows, const Pattern& pattern)
    : rule_(rule),
      topology_(topology),
      windows_(windows),
      level_(tileLevelOf(rule)),
      trees_{framed(pattern, topology, level_), pattern},
      origin_(trees_[0].origin()),
      isOriginOdd_((origin_[0] + origin_[1]).bit(0)),
      places_(store().budget(), Key().size(), Key().size()) {
  trees_[1] = trees_[0].withRoot(0);
  const double count = countNodes(trees_[0], level_);
  requireMemoryFor(count);
  sources_ = Buffer<Offset>(store().budget(), static_cast<size_t>(count));
  Offset* next = sources_.data();
  forEachNode(trees_[0], level_, [&](const PlacedNode& node) {
    *next++ = node.place;
    return true;
  });
}

bool Tiles::hasSpread() const { return tiles_.size() > 2 * firstCount_ + kSpareTiles; }

// Throws unless the budget allows so many more tiles. Besides its own bytes, a tile needs leaves in both
// trees, and a share of their nodes and indexes.
void Tiles::requireMemoryFor(double addedTiles) const {
  const double cells = side() * side();
  const double inTrees =
      2 * cells / Shape().leafCells() * (sizeof(uint32_t) * (store().shape().leafWords() + 8.0));
  const double needed = (static_cast<double>(tiles_.size()) + addedTiles) * inTrees + addedTiles * 2 * cells;
  if (needed > static_cast<double>(store().budget().available())) throw std::bad_alloc();
}

const Tiles::Tile* Tiles::find(int64_t x, int64_t y) const {
  const uint32_t id = places_.find(keyOf(x, y).data());
  return id == 0 ? nullptr : &tiles_[id - 1];
}

uint32_t Tiles::findOrAdd(int64_t x, int64_t y) {
  const Key key = keyOf(x, y);
  if (const uint32_t id = places_.find(key.data())) return id - 1;
  requireMemoryFor(1);
  tiles_.push_back({{x, y, 0}, Buffer<uint8_t>(store().budget(), 2 * phaseBytes())});
  return places_.intern(key.data()) - 1;
}

// Copies one tile's cells out of the tree. The first step treats them as a change from nothing. The second
// must step them too, because the first is compared with a generation that never existed.
void Tiles::load(const Offset& place) {
  NodeId id = trees_[0].root();
  for (int level = trees_[0].level(); level > level_; --level) {
    const int bit = level - 1 - level_;
    id = store().child(level, id, static_cast<int>((place[0] >> bit & 1) + 2 * (place[1] >> bit & 1)));
  }
  const uint32_t index = findOrAdd(place[0], place[1]);
  Rect filled;
  unpack(level_, id, cellsOf(tiles_[index], 0), 0, 0, filled);
  if (topology_.isBounded()) {
    filled.right = static_cast<int>(std::min<int64_t>(filled.right, topology_.side(0) - place[0] * side()));
    filled.bottom = static_cast<int>(std::min<int64_t>(filled.bottom, topology_.side(1) - place[1] * side()));
  }
  wakeAround(place, 0, filled);
  wake(index, 1, filled);
}

void Tiles::unpack(int level, NodeId id, Rows cells, int x, int y, Rect& filled) const {
  if (id == 0) return;
  const int width = 1 << level;
  if (level == kLeafLevel) {
    unpackLeaf(store().leafWords(id), store().shape().planes, cells.from(x, y));
    filled = unionOf(filled, {x, y, x + width, y + width});
    return;
  }
  for (int i = 0; i < 4; ++i)
    unpack(level - 1, store().child(level, id, i), cells, x + i % 2 * width / 2, y + i / 2 * width / 2,
           filled);
}

NodeId Tiles::pack(int level, Rows cells) const {
  if (level == kLeafLevel) {
    LeafWords words;
    return packLeaf(cells, store().shape().planes, words.data()) ? store().leaf(words.data()) : 0;
  }
  Children children{};
  for (int i = 0; i < 4; ++i)
    children[i] = pack(level - 1, cells.from(i % 2 << (level - 1), i / 2 << (level - 1)));
  return store().node(level, children);
}

Pattern Tiles::pattern() {
  const Budget::LimitSuspension suspension(store().budget());
  Pattern& tree = trees_[phase_];
  std::vector<PlacedNode> nodes;
  Offset low{};
  Offset high{};
  for (const Tile& tile : tiles_) {
    if (tile.isInTree[phase_]) continue;
    nodes.push_back({tile.place, pack(level_, cellsOf(tile, phase_))});
    include(low, high, tile.place);
  }
  const auto cornerOf = [&](const Offset& place) {
    return origin_ + toPoint({place[0] * side(), place[1] * side(), 0});
  };
  while (!tree.extent().contains({cornerOf(low), cornerOf(high)})) tree = tree.expanded();
  const Offset shift = toOffset(origin_ - tree.origin());
  for (PlacedNode& node : nodes) {
    for (int axis = 0; axis < 2; ++axis) node.place[axis] += shift[axis] >> level_;
  }
  tree = withNodes(tree, level_, nodes);
  for (Tile& tile : tiles_) tile.isInTree[phase_] = true;
  return tree.shrunk();
}

uint64_t Tiles::population() {
  uint64_t total = 0;
  for (Tile& tile : tiles_) {
    std::optional<uint32_t>& count = tile.population[phase_];
    if (!count) count = countNonEmpty(cellsOf(tile, phase_).first, side() * side());
    total += *count;
  }
  return total;
}

// Splits a rectangle of the tile at `place`, with its margin of neighbours, at the borders of tiles and of
// the grid along one axis.
template <class Visit>
void Tiles::forEachStretch(int axis, const Offset& place, const Rect& rect, const Visit& visit) const {
  const int margin = axis == 0 ? rule_.reach() : rule_.range;
  const int64_t start = place[axis] * side() + (axis == 0 ? rect.left : rect.top) - margin;
  const int total = (axis == 0 ? rect.width() : rect.height()) + 2 * margin;
  const int64_t edge = topology_.side(axis);
  for (int done = 0; done < total;) {
    int64_t at = start + done;
    if ((at < 0 || at >= edge) && topology_.isJoined()) at = (at % edge + edge) % edge;
    const auto inTile = static_cast<int>(at & (side() - 1));
    int64_t length = std::min(total - done, side() - inTile);
    if (at >= 0 && at < edge) length = std::min(length, edge - at);
    visit(Stretch{edge == 0 || (at >= 0 && at < edge), at >> level_, inTile, done, static_cast<int>(length)});
    done += static_cast<int>(length);
  }
}

void Tiles::wake(uint32_t index, int phase, const Rect& rect) {
  Rect& toStep = tiles_[index].toStep[phase];
  if (toStep.isEmpty()) awake_[phase].push_back(index);
  toStep = unionOf(toStep, rect);
  toStep.left -= toStep.left % kVectorCells;
}

void Tiles::wakeAround(const Offset& place, int phase, const Rect& changed) {
  forEachStretch(1, place, changed, [&](const Stretch& y) {
    forEachStretch(0, place, changed, [&](const Stretch& x) {
      if (x.isOnGrid && y.isOnGrid)
        wake(findOrAdd(x.tile, y.tile), phase,
             {x.inTile, y.inTile, x.inTile + x.length, y.inTile + y.length});
    });
  });
}

// Moves rows from the awake tiles into `pieces_`, and returns the work that they hold.
double Tiles::takePieces(double mostWork) {
  const Window& window = *windows_[0];
  double work = 0;
  pieces_.clear();
  // Even the slowest pieces are taken in twos or more if there are threads, so that sharing can begin.
  const size_t fewest = threads::areAllowed() ? threadCount_ + 1 : 1;
  while (stepped_ < awake_[phase_].size() && (work < mostWork || pieces_.size() < fewest)) {
    const uint32_t index = awake_[phase_][stepped_];
    Tile& tile = tiles_[index];
    Rect& left = tile.toStep[phase_];
    Rect rect = left;
    // Whole vectors are written, so all of their cells are stepped, as far as the grid goes.
    rect.right += -rect.right & (kVectorCells - 1);
    if (topology_.isBounded())
      rect.right =
          static_cast<int>(std::min<int64_t>(rect.right, topology_.side(0) - tile.place[0] * side()));
    left.top = rect.bottom = std::min(rect.bottom, rect.top + window.rowsInSlice(rect.width()));
    pieces_.push_back({index, rect});
    work += window.workFor(rect.width(), rect.height());
    if (left.top < left.bottom) continue;
    left = {};
    ++stepped_;
  }
  return work;
}

// Gives the number of threads that have a window large enough for any of `pieces_`.
int Tiles::prepareWindows(double work) {
  int width = 0;
  int height = 0;
  for (const Piece& piece : pieces_) {
    width = std::max(width, piece.rect.width());
    height = std::max(height, piece.rect.height());
  }
  windows_[0]->reserve(width, height);
  if (pieces_.size() < 2) return 1;
  // The other windows take only a small share of the free memory.
  Budget& budget = store().budget();
  const uint64_t affordable = std::max<uint64_t>(1, budget.available() / 8 / windows_[0]->bytes());
  const auto count =
      static_cast<int>(std::min<uint64_t>(affordable, threads::worthUsing(work * kMicrosecondsPerWork)));
  for (int thread = 1; thread < count; ++thread) {
    if (thread == std::ssize(windows_)) windows_.push_back(std::make_unique<Window>(rule_, budget));
    windows_[thread]->reserve(width, height);
  }
  return count;
}

void Tiles::fillWindow(Window& window, const Offset& place, const Rect& rect) const {
  static std::array<uint8_t, kWidestTile> emptyRow{};
  const Rows rows = window.open(rect.width(), rect.height());
  forEachStretch(1, place, rect, [&](const Stretch& y) {
    forEachStretch(0, place, rect, [&](const Stretch& x) {
      const Tile* tile = x.isOnGrid && y.isOnGrid ? find(x.tile, y.tile) : nullptr;
      // Stretches are copied from left to right, so each one overwrites whatever the one before overran.
      const bool fits = x.inRect + x.length + (-x.length & (kVectorCells - 1)) <= rows.stride;
      copyCells(tile != nullptr ? cellsOf(*tile, phase_).from(x.inTile, y.inTile) : Rows{emptyRow.data(), 0},
                rows.from(x.inRect, y.inRect), x.length, y.length, fits);
    });
  });
  window.buildTables();
}

void Tiles::step(Window& window, Piece& piece, bool oddGeneration) const {
  const Tile& tile = tiles_[piece.tile];
  const Rect rect = piece.rect;
  fillWindow(window, tile.place, rect);
  for (int top = rect.top, height = 0; top < rect.bottom; top += height) {
    height = std::min(window.rowsAtOnce(), rect.bottom - top);
    const Rows verdicts = window.judge(top - rect.top, height, oddGeneration, isOriginOdd_ != (top % 2 == 1));
    const Rect changed =
        applyVerdicts(verdicts, cellsOf(tile, phase_).from(rect.left, top),
                      cellsOf(tile, 1 - phase_).from(rect.left, top), rect.width(), height, rule_.states);
    if (changed.isEmpty()) continue;
    piece.changed = unionOf(piece.changed, {rect.left + changed.left, top + changed.top,
                                            rect.left + changed.right, top + changed.bottom});
  }
}

bool Tiles::stepSome(bool oddGeneration, double& work) {
  if (loaded_ < sources_.size()) {
    load(sources_[loaded_++]);
    work += side() * side();
    return false;
  }
  const double added = takePieces(kWorkAtOnce * threadCount_);
  work += added;
  threadCount_ = tuner_.begin(prepareWindows(added));
  threads::forEachPart(threadCount_, pieces_.size(), [&](size_t piece) {
    step(*windows_[threads::self()], pieces_[piece], oddGeneration);
  });
  tuner_.end(added);
  const int next = 1 - phase_;
  for (const Piece& piece : pieces_) {
    if (piece.changed.isEmpty()) continue;
    Tile& tile = tiles_[piece.tile];
    tile.isInTree[next] = false;
    tile.population[next].reset();
    wakeAround(Offset(tile.place), next, piece.changed);
  }
  if (stepped_ < awake_[phase_].size()) return false;
  awake_[phase_].clear();
  if (firstCount_ == 0) firstCount_ = tiles_.size();
  stepped_ = 0;
  phase_ = 1 - phase_;
  return true;
}

}  // namespace vivarium::ltl
