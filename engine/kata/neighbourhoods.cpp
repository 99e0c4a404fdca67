#include "kata/neighbourhoods.hpp"

#include <algorithm>
#include <bit>

namespace vivarium::kata {
namespace {

constexpr uint32_t kSelf = 1U << 31;
// In 3D nearly every cell has a neighbourhood of its own. Any beyond these are left for the replay to check.
constexpr size_t kMostOutcomes = 2048;

int countOf(uint32_t key, const std::vector<int>& weights) {
  int count = 0;
  for (uint32_t rest = key & ~kSelf; rest != 0; rest &= rest - 1) count += weights[std::countr_zero(rest)];
  return count;
}

}  // namespace

bool Neighbourhoods::learnFrom(const Mismatch& mismatch, const Program& guess) {
  if (mismatch.isFrame && mismatch.cells.empty()) return false;
  const Rule& rule = *guess.rule;
  const Grid& got = mismatch.got;
  const Grid before = guess.edges == Edges::Infinite
                          ? mismatch.before.reframed(mismatch.before.grown(rule.reach))
                          : mismatch.before;
  const Neighbours neighbours(guess, before);
  const size_t known = outcomes_.size();
  bool isConsistent = true;
  const auto learn = [&](const Place& at) {
    if (!isConsistent || !before.contains(at) || got.at(at) == kUnknown || rule.isZombie(before.at(at)))
      return;
    uint32_t key = rule.alive[before.at(at)] != 0 ? kSelf : 0;
    neighbours.forEach(at, [&](int way, uint8_t state) { key |= uint32_t{rule.alive[state]} << way; });
    const bool lives = rule.alive[got.at(at)] != 0;
    isConsistent = outcomes_.try_emplace(key, lives).first->second == lives;
  };
  for (size_t each = 0; each < std::min(mismatch.cells.size(), kMostOutcomes); ++each)
    learn(mismatch.cells[each]);
  got.forEachPlace([&](const Place& at) {
    if (outcomes_.size() < kMostOutcomes) learn(at);
  });
  return isConsistent && outcomes_.size() > known;
}

std::optional<Program> Neighbourhoods::withCounts(Program program) const {
  Counts lives;
  Counts dies;
  for (const auto& [key, outcome] : outcomes_) {
    Counts& seen = outcome ? lives : dies;
    (key >= kSelf ? seen.survival : seen.birth) |= uint64_t{1} << countOf(key, program.weights);
    if ((lives.birth & dies.birth) != 0 || (lives.survival & dies.survival) != 0) return std::nullopt;
  }
  const Counts& own = program.rule->counts;
  program.counts = {(own.birth | lives.birth) & ~dies.birth,
                    (own.survival | lives.survival) & ~dies.survival};
  return program;
}

std::optional<Program> Neighbourhoods::withWeights(Program program, const std::vector<int>& known,
                                                   bool changesCounts, Resources& resources) const {
  // The search chooses a weight for one neighbour after another, and turns back as soon as some outcome is
  // out of reach. Neighbours of the sparsest cells that live come first, as those outcomes leave the least
  // choice.
  std::vector<std::pair<uint32_t, bool>> outcomes(outcomes_.begin(), outcomes_.end());
  std::vector<int> order;
  uint32_t ordered = kSelf;
  while (order.size() < program.weights.size()) {
    uint32_t fewest = (1U << program.weights.size()) - 1;
    for (const auto& [key, lives] : outcomes) {
      const uint32_t open = key & ~ordered;
      if (lives && open != 0 && std::popcount(open) < std::popcount(fewest & ~ordered)) fewest = open;
    }
    order.push_back(std::countr_zero(fewest & ~ordered));
    ordered |= 1U << order.back();
  }

  std::vector<int>& weights = program.weights;
  std::ranges::fill(weights, 0);
  const auto isInReach = [&](uint32_t open) {
    return std::ranges::all_of(outcomes, [&](const auto& outcome) {
      const auto& [key, lives] = outcome;
      resources.spend(std::popcount(key));
      const uint64_t living = key >= kSelf ? program.counts.survival : program.counts.birth;
      const uint64_t reachable = (uint64_t{2} << 2 * std::popcount(key & open)) - 1;
      return ((lives ? living : ~living) >> countOf(key, weights) & reachable) != 0;
    });
  };
  std::optional<Program> found;
  const auto search = [&](const auto& self, size_t depth, uint32_t open) -> void {
    if (!changesCounts && !isInReach(open)) return;
    if (depth == order.size()) {
      // Counting every neighbour twice is only a way to follow other counts.
      if (weights == known || std::ranges::count(weights, 2) == std::ssize(weights)) return;
      found = changesCounts ? withCounts(program) : program;
      return;
    }
    for (const int weight : {1, 0, 2}) {
      weights[order[depth]] = weight;
      if (!found && (weight < 2 || !changesCounts)) self(self, depth + 1, open & ~(1U << order[depth]));
    }
    weights[order[depth]] = 0;
  };
  search(search, 0, ~kSelf);
  return found;
}

}  // namespace vivarium::kata
