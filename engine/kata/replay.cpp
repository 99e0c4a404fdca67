#include "kata/replay.hpp"

#include <algorithm>
#include <cstdlib>

namespace vivarium::kata {

Replay::Replay(const Hypothesis& hypothesis, Program program, Resources& resources)
    : states(hypothesis.reading->states),
      hypothesis_(hypothesis),
      program_(std::move(program)),
      resources_(resources),
      habits_(hypothesis.rule, hypothesis.printout->form) {}

World Replay::worldFor(const Grid& start, const Run& run) {
  const Frame frame = hypothesis_.frame.value_or(run.grids[0]);
  return {program_, hypothesis_.edges == Edges::Infinite ? start : start.reframed(frame), run.generation,
          hypothesis_.isWindow() ? std::optional(frame) : std::nullopt, resources_};
}

std::optional<Mismatch> Replay::check(const Run& run, size_t tolerance) {
  Grid previous = hypothesis_.statesOf(run, 0, states);
  World world = worldFor(previous, run);
  for (size_t index = 1; index < run.grids.size(); ++index, ++matches) {
    world.skip(run.steps[index] - 1);
    Grid before = describes ? world.cells(hypothesis_.rule->reach) : Grid();
    Mismatch found =
        advance(world, run.grids[index], previous, std::max<size_t>(tolerance, forgivesOneCell ? 1 : 0));
    FrameHabits habits = habits_;
    if (hypothesis_.follows && !found.expected.isEmpty())
      found.isFrame = !habits.admits(previous, found.got, index == 1);
    if (forgivesOneCell && found.cells.size() == 1 && !found.isFrame) {
      world.set(found.cells[0], found.got.at(found.cells[0]));
      found.cells.clear();
      forgivesOneCell = false;
    }
    if (found.isFrame || !found.cells.empty()) {
      found.grid = index;
      found.before = std::move(before);
      found.previous = std::move(previous);
      return found;
    }
    habits_ = habits;
    previous = std::move(found.got);
  }
  return std::nullopt;
}

Mismatch Replay::advance(World& world, const Grid& symbols, const Grid& previous, size_t tolerance) {
  // A grid that has no place yet, or has the wrong size, cannot be compared until the step is done.
  const bool isResized = hypothesis_.printout->form == Form::Framed && symbols.volume() != previous.volume();
  Target target{symbols, states, hypothesis_.reading->shownAs, tolerance};
  if (!world.advance(hypothesis_.follows || isResized ? nullptr : &target))
    return {.got = describes ? symbols.mapped(states) : Grid(), .cells = std::move(target.misses)};
  const Grid board = world.cells();
  if (hypothesis_.follows && !describes && !hypothesis_.rule->zombies) {
    // Finding where a grid stands is slow, and needless if it has the wrong number of cells.
    const auto count = [](const Grid& grid) {
      return std::ssize(grid.cells) - std::ranges::count(grid.cells, 0);
    };
    const auto difference = count(board.mapped(target.shownAs)) - count(symbols.mapped(states));
    if (static_cast<size_t>(std::abs(difference)) > tolerance) return {.cells = {{}, {}}};
  }
  return compare(symbols, board, previous);
}

std::optional<Mismatch> Replay::checkAll() {
  for (const Run& run : hypothesis_.printout->runs) {
    if (std::optional<Mismatch> found = check(run)) return found;
  }
  return std::nullopt;
}

int Replay::gapBefore(const Mismatch& mismatch, const Run& run, int most) {
  World world = worldFor(mismatch.before, run);
  for (int gap = 1; gap <= most; ++gap) {
    world.advance(nullptr);
    const Mismatch found = compare(run.grids[mismatch.grid], world.cells(), mismatch.previous);
    if (found.cells.empty() && !found.isFrame) return gap;
  }
  return 0;
}

Mismatch Replay::compare(const Grid& symbols, const Grid& board, const Grid& previous) {
  const Rule& rule = *hypothesis_.rule;
  const bool isFramed = hypothesis_.printout->form == Form::Framed;
  Mismatch found{.expected = board.mapped(hypothesis_.reading->shownAs)};
  const Grid& expected = found.expected;
  Placement placement{symbols.corner, true};
  if (hypothesis_.follows) placement = place(symbols.mapped(states), expected, previous, rule);
  learnSymbols(symbols, placement.corner, expected);
  Grid& got = found.got = symbols.mapped(states);
  got.corner = placement.corner;
  found.isPlaced = placement.isUnique;
  found.isFrame = isFramed && !hypothesis_.follows && got.size != expected.size;
  if (found.isFrame || got == expected) return found;

  resources_.spend(got.volume() + expected.volume());
  got.forEachPlace([&](const Place& at) {
    if (got.at(at) != expected.at(at)) found.cells.push_back(at);
  });
  expected.forEachPlace([&](const Place& at) {
    // A frame may be drawn round the living alone.
    const bool mayBeLeftOut = expected.at(at) == 0 || (hypothesis_.follows && rule.isCorpse(expected.at(at)));
    if (!mayBeLeftOut && !got.contains(at)) found.cells.push_back(at);
  });
  return found;
}

// Each new symbol takes the state that is most often expected where it stands, among those that have no
// symbol.
void Replay::learnSymbols(const Grid& symbols, const Place& corner, const Grid& expected) {
  const Rule& rule = *hypothesis_.rule;
  for (size_t symbol = 0; symbol < static_cast<size_t>(rule.stateCount()); ++symbol) {
    if (states[symbol] != kUnknown || std::ranges::count(symbols.cells, symbol) == 0) continue;
    std::array<int, 256> votes{};
    symbols.forEachPlace([&](const Place& at) {
      if (symbols.at(at) == symbol) ++votes[expected.at(at - symbols.corner + corner)];
    });
    // With no state left for it, the symbol stays unknown, and is wrong wherever it stands.
    int most = -1;
    for (int state = rule.stateCount() - 1; state > 0; --state) {
      const bool isFree =
          hypothesis_.reading->shownAs[state] == state && std::ranges::count(states, state) == 0;
      if (!isFree || votes[state] < most) continue;
      most = votes[state];
      states[symbol] = state;
    }
  }
}

}  // namespace vivarium::kata
