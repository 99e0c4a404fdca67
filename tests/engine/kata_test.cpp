// Each sentence of the kata's rules, as pictures.
#include "worlds.hpp"

namespace vivarium {
namespace {

using Picture = std::vector<std::string>;

// Rows of the text grid's symbols. In 3D, a space separates the planes, drawn side by side.
reference::World cellsOf(const Picture& picture, const std::string& rule) {
  const bool hasColours = rule.find("colours") != std::string::npos;
  const std::string_view symbols = hasColours ? ".*1234567+ZABCDEFG" : ".*+Z";
  reference::World world;
  for (int64_t y = 0; y < std::ssize(picture); ++y) {
    reference::Cell cell = {0, y, 0};
    for (const char symbol : picture[y]) {
      if (symbol != ' ' && symbol != '.') world[cell] = static_cast<int>(symbols.find(symbol));
      cell = symbol == ' ' ? reference::Cell{0, y, cell[2] + 1} : reference::Cell{cell[0] + 1, y, cell[2]};
    }
  }
  return world;
}

std::unique_ptr<Universe> drawn(const std::string& rule, const Picture& picture) {
  auto universe = universeOf("", rule);
  put(*universe, cellsOf(picture, rule));
  return universe;
}

void expectNext(const std::string& rule, const Picture& before, const Picture& after) {
  const auto universe = drawn(rule, before);
  universe->advance(1);
  EXPECT_EQ(worldOf(*universe), cellsOf(after, rule));
}

// What the middle cell of a 3×3(×3) picture becomes, and why.
void expectMiddle(const std::string& rule, const Picture& before, char after, Explanation::Reason reason) {
  const auto universe = drawn(rule, before);
  const Point middle = {1, 1, before[0].size() > 3 ? 1 : 0};
  const int state = after == '.' ? 0 : cellsOf({{after}}, rule).begin()->second;
  const Explanation explanation = universe->explain(middle);
  EXPECT_EQ(explanation.reason, reason);
  EXPECT_EQ(explanation.next, state);
  universe->advance(1);
  EXPECT_EQ(universe->get(middle), state);
}

using enum Explanation::Reason;

// clang-format off
TEST(Kata, TheExampleOfTheKata) {
  expectNext("life", {"........",
                      "....*...",
                      "...**..."},
                     {"........",
                      "...**...",
                      "...**..."});
}

TEST(Kata, ALiveCellWithFewerThanTwoNeighboursDies) {
  expectMiddle("life", {"...",
                        ".*.",
                        "..."}, '.', Underpopulation);
  expectMiddle("life", {"*..",
                        ".*.",
                        "..."}, '.', Underpopulation);
}

TEST(Kata, ALiveCellWithTwoOrThreeNeighboursSurvives) {
  expectMiddle("life", {"*..",
                        ".*.",
                        "..*"}, '*', Survival);
  expectMiddle("life", {"*.*",
                        ".*.",
                        ".*."}, '*', Survival);
}

TEST(Kata, ALiveCellWithMoreThanThreeNeighboursDies) {
  expectMiddle("life", {"*.*",
                        ".*.",
                        "*.*"}, '.', Overpopulation);
}

TEST(Kata, ADeadCellWithExactlyThreeNeighboursIsBorn) {
  expectMiddle("life", {"*.*",
                        "...",
                        ".*."}, '*', Reproduction);
}

TEST(Kata, AnyOtherDeadCellStaysDead) {
  expectMiddle("life", {"*.*",
                        "...",
                        "..."}, '.', StaysDead);
  expectMiddle("life", {"*.*",
                        "...",
                        "*.*"}, '.', StaysDead);
}

TEST(Kata, TheGridHasNoEdge) {
  const auto universe = drawn("life", {"***"});
  universe->advance(1);
  EXPECT_EQ(universe->get({1, -1, 0}), 1);
}

TEST(Hexagons, TwoCornersOfTheStoredSquareAreNotNeighbours) {
  expectMiddle("hex", {"..*",
                       "...",
                       "*.."}, '.', StaysDead);
  expectMiddle("hex", {"*.*",
                       "...",
                       "*.*"}, '*', Reproduction);
}

TEST(ThreeDimensions, ALiveCellNeedsExactlyFourNeighbours) {
  expectMiddle("3d", {"*.. ... ...",
                      "... **. ...",
                      "... ... ..*"}, '.', Underpopulation);
  expectMiddle("3d", {"*.. ... ...",
                      "... **. .*.",
                      "... ... ..*"}, '*', Survival);
  expectMiddle("3d", {"*.. ... ...",
                      ".*. **. .*.",
                      "... ... ..*"}, '.', Overpopulation);
}

TEST(ThreeDimensions, ADeadCellIsBornWithExactlyFourNeighbours) {
  expectMiddle("3d", {"*.. ... ...",
                      "... *.. .*.",
                      "... ... ..*"}, '*', Reproduction);
  expectMiddle("3d", {"*.. ... ...",
                      "... *.. ...",
                      "... ... ..*"}, '.', StaysDead);
}

TEST(Zombies, ACellThatDiesLeavesACorpseForEver) {
  expectNext("zombies", {"**.+"},
                        {"++.+"});
}

TEST(Zombies, ACorpseIsDeadForEveryCount) {
  expectMiddle("zombies", {"*.*",
                           "...",
                           ".+."}, '.', StaysDead);
}

TEST(Zombies, ABirthOnACorpseMakesAZombie) {
  expectNext("zombies", {".*.",
                         "+*+",
                         ".*."},
                        {".+.",
                         "Z*Z",
                         ".+."});
  expectMiddle("zombies", {"*.*",
                           ".+.",
                           ".*."}, 'Z', Rises);
}

TEST(Zombies, AZombieNeverDies) {
  expectNext("zombies", {"Z"}, {"Z"});
  expectMiddle("zombies", {"***",
                           "*Z*",
                           "***"}, 'Z', Zombie);
}

TEST(Zombies, AZombieIsAliveForEveryCountAndInThePopulation) {
  expectMiddle("zombies", {"Z.Z",
                           "...",
                           ".Z."}, '*', Reproduction);
  EXPECT_EQ(drawn("zombies", {"*+Z"})->population(), 2);
}

TEST(Zombies, ErasingLeavesAnEmptyCell) {
  const auto universe = drawn("zombies", {"*+Z"});
  put(*universe, {{{0, 0, 0}, 0}, {{1, 0, 0}, 0}, {{2, 0, 0}, 0}});
  EXPECT_FALSE(universe->bounds());
}

TEST(Colours, ANewbornTakesTheColourOfTheMajority) {
  expectMiddle("colours", {"5.2",
                           "...",
                           ".5."}, '5', Reproduction);
}

TEST(Colours, WithoutAMajorityItIsNeutral) {
  // Bit by bit, the majority of 3, 5 and 6 is 7, which no parent has.
  expectMiddle("colours", {"3.5",
                           "...",
                           ".6."}, '*', Reproduction);
}

TEST(Colours, MajorityMeansMoreThanHalf) {
  expectMiddle("3d+colours", {"1.1 ... 2.2", "", ""}, '*', Reproduction);
  expectMiddle("3d+colours", {"1.1 ... 3.5", "", ""}, '*', Reproduction);
  expectMiddle("3d+colours", {"1.1 ... 1.2", "", ""}, '1', Reproduction);
}

TEST(Colours, NeutralParentsVoteLikeAnyOther) {
  expectMiddle("colours", {"*.*",
                           "...",
                           ".4."}, '*', Reproduction);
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
                                   "..."}, 'C', Zombie);
}
// clang-format on

TEST(Colours, NeverChangeWhichCellsLive) {
  const auto coloured = universeOf("", "colours");
  coloured->fillRandom({{}, {63, 63, 0}}, 0.5, 1);
  const auto plain = coloured->clone();
  plain->setRule("life");
  coloured->advance(200);
  plain->advance(200);
  coloured->setRule("life");
  EXPECT_GT(plain->population(), 0);
  EXPECT_EQ(coloured->save("rle"), plain->save("rle"));
}

}  // namespace
}  // namespace vivarium
