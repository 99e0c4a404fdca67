#include "kata/hypothesis.hpp"

#include <algorithm>

namespace vivarium::kata {
namespace {

struct Extents {
  // The smallest frames round all the grids, and round all their cells.
  Frame printed;
  Frame cells;
  bool haveOneHeight = true;
};

Extents extentsOf(const Printout& printout, const Reading& reading) {
  Extents all;
  for (const Run& run : printout.runs) {
    for (const Grid& grid : run.grids) {
      all.printed = all.printed.joined(grid);
      all.cells = all.cells.joined(grid.mapped(reading.states).bounds());
      all.haveOneHeight = all.haveOneHeight && grid.size[1] == run.grids[0].size[1];
    }
  }
  return all;
}

// A board that does not show its edges starts at 0. On each of the `tight` axes it ends at the furthest cell,
// and on the others it ends too far away to matter. No other size needs trying, as a right program would have
// put a cell in any further row that made a difference.
Frame hiddenFrame(const Extents& all, Form form, const Rule& rule, int tight) {
  Frame frame{{}, {1, 1, 1}};
  for (int axis = 0; axis < rule.dimensions(); ++axis) {
    const bool isTight = (tight >> axis & 1) != 0;
    const int end = all.cells.end()[axis];
    // One empty line at an end may be no part of the board: it may be spacing, or the count may start at 1.
    if (isTight && all.cells.corner[axis] == 1) frame.corner[axis] = 1;
    // An edge that no listed cell comes near need not be any further away.
    if (form == Form::Listed)
      frame.corner[axis] = std::max(frame.corner[axis], all.cells.corner[axis] - 2 * rule.reach[axis]);
    const bool showsEnd =
        form == Form::Open && axis > 0 && all.haveOneHeight && all.printed.end()[axis] > end + 1;
    frame.size[axis] = (isTight && !showsEnd ? end : end + 2 * rule.reach[axis]) - frame.corner[axis];
  }
  return frame;
}

// The frame of a program that sets every start in one larger board, and prints all of that.
std::optional<Frame> largerBoard(const Printout& printout) {
  const Frame board = printout.runs[0].grids.back();
  const auto isInBoard = [&](const Run& run) {
    return board == run.grids.back() && board == board.joined(run.grids[0]);
  };
  return std::ranges::all_of(printout.runs, isInBoard) ? std::optional(board) : std::nullopt;
}

}  // namespace

bool keepsOneSize(const Printout& printout) {
  return std::ranges::all_of(printout.runs, [](const Run& run) {
    return std::ranges::all_of(run.grids, [&](const Grid& grid) { return grid.size == run.grids[0].size; });
  });
}

std::vector<Hypothesis> hypothesesOf(const Question& question, const Reading& reading) {
  const Printout& printout = question.printouts[reading.printout];
  const Form form = printout.form;
  const bool hidesFrame = form != Form::Framed && !printout.hasGivenStarts;
  const Extents extents = hidesFrame ? extentsOf(printout, reading) : Extents();
  std::vector<Hypothesis> all;
  for (const Rule& rule : question.rules) {
    const auto add = [&](Edges edges, bool follows, std::optional<Frame> frame = {}, bool isGuessed = false) {
      const Place size = frame.value_or(printout.runs[0].grids[0]).size;
      // One row that wraps would be its own neighbour above and below.
      const bool isThin = *std::min_element(size.begin(), size.begin() + rule.dimensions()) < 2;
      if (edges == Edges::Infinite || !(rule.hasOwnEdges || (edges == Edges::Wrapped && isThin)))
        all.push_back({&printout, &reading, &rule, edges, follows, frame, isGuessed});
    };
    if (form == Form::Listed) add(Edges::Infinite, false);
    if (!hidesFrame) {
      add(Edges::Dead, false);
      add(Edges::Wrapped, false);
      // In one generation, a window on an infinite board shows the same as a board with dead edges.
      if (!printout.hasGivenStarts) add(Edges::Infinite, false);
    } else if (!extents.cells.isEmpty() && std::ranges::min(extents.cells.corner) >= 0) {
      const int everyAxis = (1 << rule.dimensions()) - 1;
      for (int tight = 0; tight <= everyAxis; ++tight) {
        const Frame frame = hiddenFrame(extents, form, rule, tight);
        // Cells so far apart are on no board of an ordinary size.
        if (frame.volume() > 1 << 20 && form == Form::Listed) break;
        const auto wrapsAtOrigin = [&](int axis) {
          return (tight >> axis & 1) == 0 || extents.cells.corner[axis] < 2 * rule.reach[axis] + 1;
        };
        if (tight != 0 && std::ranges::all_of(Place{0, 1, 2}, wrapsAtOrigin))
          add(Edges::Wrapped, false, frame, true);
        if (tight != 0 && tight != everyAxis) continue;
        add(Edges::Dead, false, frame, tight != 0);
        if (form == Form::Open) add(Edges::Infinite, false, frame, tight != 0);
      }
    }
    if (form == Form::Listed) continue;
    add(Edges::Infinite, true);
    if (!printout.hasGivenStarts || keepsOneSize(printout)) continue;
    // A program may keep to the edges of the start that it was given, and yet crop what it prints.
    add(Edges::Dead, true);
    add(Edges::Wrapped, true);
    if (const auto board = largerBoard(printout); board && printout.runs.size() > 1)
      add(Edges::Dead, false, board);
  }
  return all;
}

}  // namespace vivarium::kata
