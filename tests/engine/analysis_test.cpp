// The proofs behind fates and the census. tests/api tries many more patterns, through WebAssembly.
#include "board/fate_search.hpp"
#include "rules/compile.hpp"
#include "search/census.hpp"
#include "worlds.hpp"

namespace vivarium {
namespace {

Fate fateOf(std::string_view pattern, std::string_view rule = "") {
  const auto finder = searchForFate(*boardOf(pattern, rule), 10'000);
  // A deadline that has passed makes it stop and resume at every chance.
  while (!finder->work(Deadline::in(0))) continue;
  return finder->fate();
}

TEST(Fate, IsTheSameWhenFoundInSlices) {
  const Fate ash = fateOf(kRPentomino);
  EXPECT_EQ(ash.kind, "settles");
  EXPECT_EQ(ash.generations, 1103);
  EXPECT_EQ(ash.objects.size(), 7U);

  const Fate gun = fateOf(kGosperGun);
  EXPECT_EQ(gun.kind, "gun");
  EXPECT_EQ(gun.period, 30);
  ASSERT_EQ(gun.objects.size(), 1U);
  EXPECT_EQ(gun.objects[0].species.apgcode, "xq4_153");

  EXPECT_EQ(fateOf(kGlider, "B3/S23:T10,10").objects.at(0).species.period, 40);
}

TEST(Track, MeetsOnlyWhatLiesInItsWay) {
  const Track block = {{10, 10, 0}, {12, 12, 0}};
  const Track glider = {{0, 0, 0}, {2, 2, 0}, {0.25, 0.25, 0}};
  EXPECT_EQ(firstContact(glider, block), 32);
  EXPECT_EQ(firstContact(glider.after(100, {}), block), INFINITY);

  // It gets to the crossing some 200 generations after the glider has left.
  const Track late = {{70, 10, 0}, {72, 12, 0}, {-0.25, 0, 0}};
  EXPECT_EQ(firstContact(glider, late), INFINITY);
  EXPECT_TRUE(pathsCross(late, glider, {}, 0));
  EXPECT_FALSE(pathsCross(glider, late, {}, 100));
  EXPECT_TRUE(pathsCross(glider, late, {}, 300));
}

TEST(Census, CountsTheObjectsOfKnownSoups) {
  const SoupCounts counts = Census(life()).search("vivarium", 0, 31, Deadline::never());
  EXPECT_EQ(counts.soups, 31U);
  EXPECT_TRUE(counts.unsettled.empty());
  const auto pulsars =
      std::find_if(counts.objects.begin(), counts.objects.end(),
                   [](const SoupCounts::Objects& objects) { return objects.apgcode.starts_with("xp3_"); });
  ASSERT_NE(pulsars, counts.objects.end());
  EXPECT_EQ(pulsars->samples, std::vector<uint64_t>{30});

  std::map<std::string, uint64_t> first;
  const SoupCounts one = Census(life()).search("vivarium", 0, 1, Deadline::never());
  for (const auto& objects : one.objects) first[objects.apgcode] = objects.count;
  EXPECT_EQ(first, (decltype(first){{"xp2_7", 9}, {"xs4_33", 5}, {"xs6_696", 4}, {"xq4_153", 1}}));
}

}  // namespace
}  // namespace vivarium
