// The proofs behind fates. tests/wasm tries many more patterns, through WebAssembly.
#include "board/fate_search.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

Fate fateOf(std::string_view pattern, std::string_view rule = "") {
  const auto finder = searchForFate(*boardOf(pattern, rule), 10'000);
  // A deadline that has passed makes the search stop and resume at every chance.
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

}  // namespace
}  // namespace vivarium
