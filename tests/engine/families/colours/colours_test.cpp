// Each sentence of the rules of Colours, as pictures.
#include "support/pictures.hpp"

namespace vivarium {
namespace {

// clang-format off
TEST(Colours, ANewbornTakesTheColourOfTheMajority) {
  expectMiddle("colours", {"5.2",
                           "...",
                           ".5."}, '5', "reproduction");
}

TEST(Colours, WithoutAMajorityItIsNeutral) {
  // Bit by bit, the majority of 3, 5 and 6 is 7, which no parent has.
  expectMiddle("colours", {"3.5",
                           "...",
                           ".6."}, '*', "reproduction");
}

TEST(Colours, MajorityMeansMoreThanHalf) {
  expectMiddle("3d+colours", {"1.1 ... 2.2", "", ""}, '*', "reproduction");
  expectMiddle("3d+colours", {"1.1 ... 3.5", "", ""}, '*', "reproduction");
  expectMiddle("3d+colours", {"1.1 ... 1.2", "", ""}, '1', "reproduction");
}

TEST(Colours, NeutralParentsVoteLikeAnyOther) {
  expectMiddle("colours", {"*.*",
                           "...",
                           ".4."}, '*', "reproduction");
}

TEST(Colours, ASurvivorKeepsItsColour) {
  expectNext("colours", {"12",
                         "22"},
                        {"12",
                         "22"});
}

TEST(Colours, AZombieTakesItsColourAsANewbornAndACorpseHasNone) {
  expectNext("zombies+colours", {".3.",
                                 "+1+",
                                 ".3."},
                                {".+.",
                                 "C1C",
                                 ".+."});
  expectMiddle("zombies+colours", {"111",
                                   ".C.",
                                   "..."}, 'C', "zombie");
}
// clang-format on

TEST(Colours, NeverChangeWhichCellsLive) {
  const auto coloured = boardOf("", "colours");
  coloured->fillRandom({{}, {63, 63, 0}}, 0.5, 1);
  const auto plain = coloured->copy();
  plain->setRule("life");
  coloured->advance(200);
  plain->advance(200);
  coloured->setRule("life");
  EXPECT_GT(plain->population(), 0);
  EXPECT_EQ(coloured->save("rle"), plain->save("rle"));
}

}  // namespace
}  // namespace vivarium
