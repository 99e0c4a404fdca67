// The letters that name arrangements of neighbours.
#include <gtest/gtest.h>
#include <map>

#include "families/life_like/arrangements.hpp"
#include "families/life_like/rule.hpp"

namespace vivarium {
namespace {

TEST(Arrangements, LettersShareOutEveryArrangement) {
  for (const auto& [neighbourhood, classes] :
       {std::pair{Neighbourhood::Moore, 51U}, {Neighbourhood::Hexagonal, 13U}}) {
    std::map<std::pair<int, char>, int> sizes;
    for (unsigned index = 0; index < 512; ++index) {
      const int count = liveNeighbours(neighbourhood, index);
      const char letter = letterOf(neighbourhood, index);
      EXPECT_EQ(letter == 0, lettersFor(neighbourhood, count).empty());
      ++sizes[{count, letter}];
    }
    EXPECT_EQ(sizes.size(), classes);
  }
}

TEST(Arrangements, HexagonalLettersAreAngles) {
  const auto letter = [](const Offset& other) {
    return letterOf(Neighbourhood::Hexagonal, tableWeight({1, 0, 0}) | tableWeight(other));
  };
  EXPECT_EQ(letter({1, 1, 0}), 'o');
  EXPECT_EQ(letter({0, -1, 0}), 'o');
  EXPECT_EQ(letter({0, 1, 0}), 'm');
  EXPECT_EQ(letter({-1, 0, 0}), 'p');
}

}  // namespace
}  // namespace vivarium
