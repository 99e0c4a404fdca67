#include "formats/text_frame.hpp"

#include <algorithm>
#include <span>

#include "formats/limits.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

constexpr int64_t kReadableSide = 256;

bool isReadable(const Box& box) {
  return box.longestSide() <= kReadableSide && volumeOf(box) <= kReadableSide * kReadableSide;
}

// Covers the cells with readable boxes, by cutting the longest side at the widest gap near its middle.
void addBoxesAround(std::span<Offset> cells, const Point& origin, std::vector<Box>& boxes) {
  Offset low = cells[0];
  Offset high = cells[0];
  for (const Offset& cell : cells) include(low, high, cell);
  if (const Box box{origin + toPoint(low), origin + toPoint(high)}; isReadable(box))
    return boxes.push_back(box);

  int axis = 0;
  for (const int other : {1, 2}) axis = high[other] - low[other] > high[axis] - low[axis] ? other : axis;
  std::ranges::sort(cells, [&](const Offset& a, const Offset& b) { return a[axis] < b[axis]; });
  const int64_t quarter = (high[axis] - low[axis]) / 4;
  size_t cut = 0;
  int64_t widest = 0;
  for (size_t i = 1; i < cells.size(); ++i) {
    const int64_t gap =
        std::min(cells[i][axis], high[axis] - quarter) - std::max(cells[i - 1][axis], low[axis] + quarter);
    if (gap <= widest) continue;
    widest = gap;
    cut = i;
  }
  addBoxesAround(cells.first(cut), origin, boxes);
  addBoxesAround(cells.subspan(cut), origin, boxes);
}

// Whether the pattern is a few cells in a vast box, such as gliders that have flown apart.
bool isScattered(const Pattern& pattern, const Box& bounds) {
  constexpr double kLargestWhole = 1e6;
  constexpr double kMostCells = 1e5;
  if (volumeOf(bounds) <= kLargestWhole || bounds.longestSide().bitLength() > kNearBits) return false;
  return countCells(pattern).toDouble() < std::min(kMostCells, volumeOf(bounds) / 1000);
}

// Widens a frame so that its cells behave the same when the text is opened again. It is then centred on a
// bounded grid, and otherwise moved to (0, 0), which must not turn triangles over.
Box widenedToReopen(Box frame, const Automaton& rule) {
  if (!rule.topology().isBounded() && rule.grid().turnsOver(frame.min)) frame.min[0] -= 1;
  for (int axis = 0; axis < 2; ++axis) {
    if (rule.topology().side(axis) == 0) continue;
    const BigInt side = std::max(-(frame.min[axis] << 1), (frame.max[axis] << 1) + 1);
    frame.min[axis] = -(side >> 1);
    frame.max[axis] = frame.min[axis] + side - 1;
  }
  return frame;
}

}  // namespace

std::optional<Box> textFrameOf(const Document& document) {
  std::optional<Box> frame = document.frame;
  // A small bounded grid is shown whole.
  constexpr int64_t kLargestWholeSide = 1000;
  const Topology& edges = document.rule.topology();
  const auto isSmall = [&](int axis) {
    return edges.side(axis) > 0 && edges.side(axis) <= kLargestWholeSide;
  };
  if (!frame && isSmall(0) && isSmall(1)) frame = document.rule.space();

  if (frame) frame = frame->intersection(document.rule.space());
  if (frame && frame->isEmpty()) frame.reset();
  const std::optional<Box> bounds = boundsOf(document.pattern);
  if (!bounds) return frame;
  Box grown = frame.value_or(*bounds);
  for (int axis = 0; axis < 3; ++axis) {
    grown.min[axis] = std::min(grown.min[axis], bounds->min[axis]);
    grown.max[axis] = std::max(grown.max[axis], bounds->max[axis]);
  }
  return widenedToReopen(grown, document.rule);
}

std::vector<Box> croppedFramesOf(const Document& document) {
  const std::optional<Box> frame = textFrameOf(document);
  if (!frame || isReadable(*frame) || frame == document.frame || frame == document.rule.space()) return {};
  const std::optional<Box> bounds = boundsOf(document.pattern);
  if (!bounds) return {};
  std::vector<Box> boxes;
  if (isScattered(document.pattern, *bounds)) {
    std::vector<Offset> cells;
    forEachCell(document.pattern, bounds->min, [&](const Offset& cell, Code /*code*/) {
      cells.push_back(cell);
      return true;
    });
    addBoxesAround(cells, bounds->min, boxes);
  } else if (volumeOf(*frame) > 4 * volumeOf(*bounds)) {
    boxes = {*bounds};
  }
  return boxes;
}

std::optional<Box> keptFrameOf(const Document& document) {
  return croppedFramesOf(document).empty() ? textFrameOf(document) : document.frame;
}

}  // namespace vivarium
