// Each sentence of the kata's rules, as pictures.
#include "support/pictures.hpp"

namespace vivarium {
namespace {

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
                        "..."}, '.', "underpopulation");
  expectMiddle("life", {"*..",
                        ".*.",
                        "..."}, '.', "underpopulation");
}

TEST(Kata, ALiveCellWithTwoOrThreeNeighboursSurvives) {
  expectMiddle("life", {"*..",
                        ".*.",
                        "..*"}, '*', "survival");
  expectMiddle("life", {"*.*",
                        ".*.",
                        ".*."}, '*', "survival");
}

TEST(Kata, ALiveCellWithMoreThanThreeNeighboursDies) {
  expectMiddle("life", {"*.*",
                        ".*.",
                        "*.*"}, '.', "overpopulation");
}

TEST(Kata, ADeadCellWithExactlyThreeNeighboursIsBorn) {
  expectMiddle("life", {"*.*",
                        "...",
                        ".*."}, '*', "reproduction");
}

TEST(Kata, AnyOtherDeadCellStaysDead) {
  expectMiddle("life", {"*.*",
                        "...",
                        "..."}, '.', "stays dead");
  expectMiddle("life", {"*.*",
                        "...",
                        "*.*"}, '.', "stays dead");
}

TEST(Kata, TheGridHasNoEdge) {
  const auto board = drawn("life", {"***"});
  board->advance(1);
  EXPECT_EQ(board->get({1, -1, 0}), 1);
}

TEST(Hexagons, TwoCornersOfTheStoredSquareAreNotNeighbours) {
  expectMiddle("hex", {"..*",
                       "...",
                       "*.."}, '.', "stays dead");
  expectMiddle("hex", {"*.*",
                       "...",
                       "*.*"}, '*', "reproduction");
}

TEST(ThreeDimensions, ALiveCellNeedsExactlyFourNeighbours) {
  expectMiddle("3d", {"*.. ... ...",
                      "... **. ...",
                      "... ... ..*"}, '.', "underpopulation");
  expectMiddle("3d", {"*.. ... ...",
                      "... **. .*.",
                      "... ... ..*"}, '*', "survival");
  expectMiddle("3d", {"*.. ... ...",
                      ".*. **. .*.",
                      "... ... ..*"}, '.', "overpopulation");
}

TEST(ThreeDimensions, ADeadCellIsBornWithExactlyFourNeighbours) {
  expectMiddle("3d", {"*.. ... ...",
                      "... *.. .*.",
                      "... ... ..*"}, '*', "reproduction");
  expectMiddle("3d", {"*.. ... ...",
                      "... *.. ...",
                      "... ... ..*"}, '.', "stays dead");
}

// clang-format on

}  // namespace
}  // namespace vivarium
