#include "kata/probes.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/kata.hpp"

namespace vivarium::kata {
namespace {

TEST(KataProbes, HoldEveryNeighbourhoodInSeveralPlaces) {
  std::array<int, 512> times{};
  for (const Grid& probe : probesOf(ruleCalled("B3/S23"))) {
    probe.grown({-1, -1, 0}).forEachPlace([&](const Place& middle) {
      int key = 0;
      Frame{middle, {1, 1, 1}}.grown({1, 1, 0}).forEachPlace(
          [&](const Place& at) { key = 2 * key + probe.at(at); });
      ++times[key];
    });
  }
  EXPECT_GE(std::ranges::min(times), 2);
}

TEST(KataProbes, HoldEveryCountForEveryKindOfCellAndABirthInEveryColour) {
  for (const std::string& name : twelveRules()) {
    const Rule rule = ruleCalled(name);
    std::set<std::array<int, 3>> counts;
    std::set<int> newborns;
    for (const Grid& probe : probesOf(rule)) {
      const Grid next = step({rule, Edges::Dead}, probe).value_or(Grid());
      probe.forEachPlace([&](const Place& at) {
        const int state = probe.at(at);
        int count = 0;
        for (const Place& offset : rule.directions) count += rule.alive[probe.at(at + offset)];
        counts.insert({rule.alive[state], rule.isCorpse(state) || rule.isZombie(state) ? 1 : 0, count});
        if (rule.alive[state] < rule.alive[next.at(at)]) newborns.insert(next.at(at));
      });
    }
    EXPECT_EQ(counts.size(), (rule.zombies ? 4U : 2U) * (rule.directions.size() + 1)) << name;
    EXPECT_EQ(std::ssize(newborns), (rule.zombies ? 2 : 1) * rule.colourCount()) << name;
  }
}

}  // namespace
}  // namespace vivarium::kata
