#include "kata/blame.hpp"

#include <algorithm>

namespace vivarium::kata {
namespace {

// The wrong cells of a large grid are compared between hypotheses only as far as this.
constexpr size_t kMostCompared = 4096;

// What a suspect finds in one run. The cells count from the printed grid's corner, and are sorted.
struct Finding {
  size_t grid = 0;
  bool isFrame = false;
  std::vector<Place> cells;
};

std::vector<Finding> findingsOf(const Suspect& suspect, Resources& resources) {
  Replay replay(*suspect.hypothesis, suspect.hypothesis->program(), resources);
  replay.states = suspect.states;
  replay.describes = true;
  std::vector<Finding> findings;
  for (const Run& run : suspect.hypothesis->printout->runs) {
    Finding& finding = findings.emplace_back();
    const std::optional<Mismatch> found = replay.check(run, kMostCompared);
    if (!found) continue;
    finding = {found->grid, found->isFrame};
    for (size_t each = 0; each < std::min(found->cells.size(), kMostCompared); ++each)
      finding.cells.push_back(found->cells[each] - found->got.corner);
    std::ranges::sort(finding.cells);
  }
  return findings;
}

size_t wrongCellsIn(const std::vector<Finding>& findings) {
  size_t count = 0;
  for (const Finding& each : findings) count += each.isFrame ? kMostCompared : each.cells.size();
  return count;
}

std::vector<uint8_t> statesAround(const Place& cell, const Grid& board, const Program& program) {
  const Grid before =
      program.edges == Edges::Infinite ? board.reframed(Frame{cell, {1, 1, 1}}.grown({1, 1, 1})) : board;
  std::vector<uint8_t> states(program.rule->neighbourCount());
  if (program.rule->isCounted && before.contains(cell))
    Neighbours(program, before).forEach(cell, [&](int way, uint8_t state) {
      states[way % states.size()] = state;
    });
  return states;
}

bool lacksOnlyItsEnd(const Mismatch& mismatch, Form form) {
  const Grid& got = mismatch.got;
  const auto order = [](const Place& at) { return Place{at[2], at[1], at[0]}; };
  Place last = got.corner;
  got.forEachPlace([&](const Place& at) { last = got.at(at) != 0 || form == Form::Framed ? at : last; });
  const auto comesLater = [&](const Place& at) { return got.isEmpty() || order(at) > order(last); };
  return !mismatch.cells.empty() && std::ranges::all_of(mismatch.cells, comesLater);
}

}  // namespace

Blame blame(const std::vector<Suspect>& suspects, bool isExplained, Resources& resources) {
  std::vector<std::vector<Finding>> findings;
  findings.reserve(suspects.size());
  for (const Suspect& each : suspects) findings.push_back(findingsOf(each, resources));
  Blame result{suspects[std::ranges::min_element(findings, {}, wrongCellsIn) - findings.begin()]};
  const Hypothesis& chosen = *result.suspect.hypothesis;
  Replay replay(chosen, chosen.program(), resources);
  replay.states = result.suspect.states;
  replay.describes = true;

  for (size_t run = 0; run < chosen.printout->runs.size(); ++run) {
    std::optional<Mistake>& entry = result.mistakes.emplace_back();
    std::optional<Mismatch> found = replay.check(chosen.printout->runs[run], Replay::kNoLimit);
    if (!found) continue;
    Mistake& mistake = entry.emplace(Mistake{std::move(*found)});
    // Half a list may nearly fit some small board by chance.
    mistake.mayBeCutShort = chosen.isGuessed || lacksOnlyItsEnd(mistake, chosen.printout->form);
    // The place of a frame that follows wrong cells is a guess, unless one cell or a known bug accounts for
    // them.
    const bool hasMoved = chosen.follows && Frame(mistake.got) != Frame(mistake.previous);
    mistake.isPlaced = mistake.isPlaced && (!hasMoved || isExplained || mistake.cells.size() == 1);
    if (mistake.isFrame || !mistake.isPlaced) continue;

    std::vector<Place> common = mistake.cells;
    std::vector<Edges> otherEdges;
    // The verdict can say which edges it supposes. But a cell that hangs on a layout or a symbol may be
    // innocent.
    for (const bool hasSameEdges : {true, false}) {
      for (size_t each = 0; each < suspects.size(); ++each) {
        const Hypothesis& rival = *suspects[each].hypothesis;
        const Finding& finding = findings[each][run];
        if (&rival == &chosen || (rival.edges == chosen.edges) != hasSameEdges || finding.isFrame) continue;
        std::vector<Place> shared;
        for (const Place& at : common) {
          const bool isComparable = finding.grid == mistake.grid && rival.printout == chosen.printout;
          if (isComparable && std::ranges::binary_search(finding.cells, at - mistake.got.corner))
            shared.push_back(at);
        }
        if (!hasSameEdges) otherEdges.push_back(rival.edges);
        mistake.isCountSure = mistake.isCountSure && finding.cells.size() == mistake.cells.size();
        mistake.dependsOnEdges = mistake.dependsOnEdges || (shared.empty() && !hasSameEdges);
        if (hasSameEdges || !shared.empty()) common = std::move(shared);
      }
    }
    if (common.empty()) continue;
    // The best cell is one whose count the edges cannot change.
    const Frame inner = mistake.got.grown(Place{} - chosen.rule->reach);
    const auto best = std::ranges::find_if(common, [&](const Place& at) { return inner.contains(at); });
    const Place cell = best == common.end() ? common[0] : *best;
    mistake.cell = cell;
    mistake.around = statesAround(cell, mistake.before, chosen.program());
    const Grid board = mistake.before.reframed(chosen.frame.value_or(mistake.previous));
    for (const Edges edges : otherEdges)
      mistake.dependsOnEdges |= statesAround(cell, board, {*chosen.rule, edges}) != mistake.around;
  }
  result.suspect.states = replay.states;
  return result;
}

}  // namespace vivarium::kata
