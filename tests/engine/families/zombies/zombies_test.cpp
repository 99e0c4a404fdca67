// Each sentence of the rules of Zombies, as pictures.
#include "support/pictures.hpp"

namespace vivarium {
namespace {

// clang-format off
TEST(Zombies, ACellThatDiesLeavesACorpseForEver) {
  expectNext("zombies", {"**.+"},
                        {"++.+"});
}

TEST(Zombies, ACorpseIsDeadForEveryCount) {
  expectMiddle("zombies", {"*.*",
                           "...",
                           ".+."}, '.', "stays dead");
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
                           ".*."}, 'Z', "rises");
}

TEST(Zombies, AZombieNeverDies) {
  expectNext("zombies", {"Z"}, {"Z"});
  expectMiddle("zombies", {"***",
                           "*Z*",
                           "***"}, 'Z', "zombie");
}

TEST(Zombies, AZombieIsAliveForEveryCountAndInThePopulation) {
  expectMiddle("zombies", {"Z.Z",
                           "...",
                           ".Z."}, '*', "reproduction");
  EXPECT_EQ(drawn("zombies", {"*+Z"})->population(), 2);
}

TEST(Zombies, ErasingLeavesAnEmptyCell) {
  const auto board = drawn("zombies", {"*+Z"});
  put(*board, {{{0, 0, 0}, 0}, {{1, 0, 0}, 0}, {{2, 0, 0}, 0}});
  EXPECT_FALSE(board->bounds());
}
// clang-format on

}  // namespace
}  // namespace vivarium
