#include "kata/diagnosis.hpp"

#include <algorithm>
#include <bit>

#include "kata/neighbourhoods.hpp"

namespace vivarium::kata {
namespace {

// Whether the first grid that the program made repeats its first row, which is quicker to see than to replay.
bool repeatsFirstRow(const Printout& printout) {
  const Grid& grid = printout.runs[0].grids.back();
  const int width = grid.size[0];
  return grid.isEmpty() || std::equal(grid.cells.begin() + width, grid.cells.begin() + width * grid.size[1],
                                      grid.cells.begin());
}

// Every way to write each bug that makes sense under this hypothesis.
std::vector<Flaw> flawsFor(const Hypothesis& hypothesis) {
  const Rule& rule = *hypothesis.rule;
  const bool isDeep = rule.dimensions() == 3;
  std::vector<Flaw> flaws = {{Bug::CountsItself}, {Bug::Unchanged}};
  const auto addBothForms = [&](Flaw flaw) {
    for (const bool isOtherForm : {false, true})
      flaws.push_back({flaw.bug, flaw.axes, flaw.loops, isOtherForm});
  };
  Place loops = {2, 1, 0};
  do {
    flaws.push_back({Bug::InPlace, 0, loops});
    flaws.push_back({Bug::SharedBuffer, 0, loops});
    addBothForms({Bug::CountNotReset, 0, loops});
  } while (std::prev_permutation(loops.begin() + (isDeep ? 0 : 1), loops.end()));
  if (!hypothesis.isWindow()) addBothForms({Bug::SwappedAxes});
  if (hypothesis.edges != Edges::Infinite && repeatsFirstRow(*hypothesis.printout)) {
    addBothForms({Bug::SharedRows, 0b010});
    if (isDeep) addBothForms({Bug::SharedRows, 0b110});
  }
  if (hypothesis.edges == Edges::Dead) {
    addBothForms({Bug::FrozenBorder});
    addBothForms({Bug::SpillsOver});
    for (int axes = (1 << rule.dimensions()) - 1; axes > 0; --axes) {
      flaws.push_back({Bug::NegativeIndex, axes});
      flaws.push_back({Bug::SkipsFirst, axes});
    }
  }
  if (rule.zombies) addBothForms({Bug::MortalZombies});
  if (rule.zombies) flaws.push_back({Bug::ForgetsCorpses});
  if (rule.colours) addBothForms({Bug::RecoloursSurvivors});
  if (rule.colours) flaws.push_back({Bug::NeverNeutral});
  return flaws;
}

// Replays one proposed program after another, and learns from each mismatch, until one reproduces every grid.
template <class Propose>
std::optional<Explanation> refine(const Hypothesis& hypothesis, Neighbourhoods& seen, Resources& resources,
                                  const Propose& propose) {
  while (const std::optional<Program> guess = propose()) {
    Replay replay(hypothesis, *guess, resources);
    replay.describes = true;
    const std::optional<Mismatch> mismatch = replay.checkAll();
    if (!mismatch) return Explanation{&hypothesis, *guess, replay.states};
    if (!seen.learnFrom(*mismatch, *guess)) break;
  }
  return std::nullopt;
}

std::optional<Explanation> otherNeighbours(const Hypothesis& hypothesis, Neighbourhoods& seen,
                                           bool changesCounts, Resources& resources) {
  // In 3D the search can be very long when there is nothing to find, so it has a limit of its own.
  Resources search{resources.engine, 1 << 24};
  const auto find = [&](const std::vector<int>& known) {
    const Program right = hypothesis.program({Bug::MissingNeighbours});
    return refine(hypothesis, seen, resources,
                  [&] { return seen.withWeights(right, known, changesCounts, search); });
  };
  std::optional<Explanation> found;
  try {
    found = find({});
    if (!found) return found;
    if (std::ranges::count(found->program.weights, 2) > 0) found->program.flaw.bug = Bug::CountsTwice;
    found->isComplete = false;
    found->isComplete = !find(found->program.weights);
  } catch (const TooMuchWork&) {
    if (resources.work < 0) throw;
  }
  return found;
}

// Two bugs are particular counts. The grids show all of one if they show each of the ways in which it
// differs.
bool showsAllOf(const Program& bug, const Counts& seen) {
  const Counts& right = bug.rule->counts;
  if (bug.flaw.bug == Bug::CountsItself) return seen == bug.counts;
  const uint64_t extra = seen.survival & ~right.survival;
  const bool keepsLonely = std::countr_zero(extra) < std::countr_zero(right.survival);
  return seen.birth != right.birth && keepsLonely && extra > right.survival;
}

bool isOfCounts(const Explanation& each) {
  return each.program.flaw.bug == Bug::CountsItself || each.program.flaw.bug == Bug::Unchanged;
}

// The offsets that a program counts, once or twice each. Two layouts of hexagons may give the same.
std::vector<Place> offsetsOf(const Program& program) {
  std::vector<Place> offsets;
  for (int way = 0; way < program.rule->neighbourCount(); ++way)
    offsets.insert(offsets.end(), program.weights[way], program.rule->directions[way]);
  std::ranges::sort(offsets);
  return offsets;
}

bool haveOneBug(const Program& a, const Program& b) {
  const Bug bug = a.flaw.bug;
  if (bug != b.flaw.bug) return false;
  if (bug == Bug::MissingNeighbours || bug == Bug::CountsTwice) return offsetsOf(a) == offsetsOf(b);
  return bug != Bug::OtherCounts || a.counts == b.counts || a.rule->counts != b.rule->counts;
}

}  // namespace

int Explanation::changes() const {
  const Counts& right = program.rule->counts;
  const Bug bug = program.flaw.bug;
  if (bug == Bug::OtherCounts)
    return std::popcount(program.counts.birth ^ right.birth) +
           std::popcount(program.counts.survival ^ right.survival);
  if (bug == Bug::MissingNeighbours || bug == Bug::CountsTwice)
    return program.rule->neighbourCount() -
           static_cast<int>(std::ranges::count(program.weights, 1) * program.rule->neighbourCount() /
                            std::ssize(program.weights));
  return bug == Bug::None ? 0 : 1;
}

std::optional<Explanation> oneWrongCell(const Hypothesis& hypothesis, Resources& resources) {
  Replay replay(hypothesis, hypothesis.program(), resources);
  replay.forgivesOneCell = true;
  if (replay.checkAll()) return std::nullopt;
  return Explanation{&hypothesis, hypothesis.program(), replay.states};
}

std::vector<Explanation> knownBugs(const Hypothesis& hypothesis, Resources& resources) {
  std::vector<Explanation> found;
  if (!hypothesis.rule->isCounted) return found;
  Neighbourhoods seen;
  const Program right = hypothesis.program({Bug::OtherCounts});
  const auto counts = refine(hypothesis, seen, resources, [&] { return seen.withCounts(right); });
  if (counts) found.push_back(*counts);
  if (const auto neighbours = otherNeighbours(hypothesis, seen, false, resources))
    found.push_back(*neighbours);
  for (const Flaw& flaw : flawsFor(hypothesis)) {
    Replay replay(hypothesis, hypothesis.program(flaw), resources);
    if (replay.checkAll()) continue;
    Explanation& each = found.emplace_back(Explanation{&hypothesis, hypothesis.program(flaw), replay.states});
    if (isOfCounts(each)) each.isComplete = counts && showsAllOf(each.program, counts->program.counts);
  }
  return found;
}

std::optional<Explanation> twoBugs(const Hypothesis& hypothesis, Resources& resources) {
  Neighbourhoods seen;
  const bool canSearch = hypothesis.rule->isCounted && hypothesis.rule->dimensions() == 2;
  return canSearch ? otherNeighbours(hypothesis, seen, true, resources) : std::nullopt;
}

std::optional<Explanation> diagnose(std::vector<Explanation> explanations) {
  // Once all of such a bug has been seen, "other counts" is only a vaguer name for it.
  if (std::ranges::any_of(explanations,
                          [](const Explanation& each) { return isOfCounts(each) && each.isComplete; }))
    std::erase_if(explanations,
                  [](const Explanation& each) { return each.program.flaw.bug == Bug::OtherCounts; });
  if (explanations.empty()) return std::nullopt;
  const Explanation& simplest = *std::ranges::min_element(explanations, {}, &Explanation::changes);
  const auto agrees = [&](const Explanation& each) {
    return each.isComplete && haveOneBug(each.program, simplest.program);
  };
  if (simplest.program.flaw.bug == Bug::None || !std::ranges::all_of(explanations, agrees))
    return std::nullopt;
  return simplest;
}

}  // namespace vivarium::kata
