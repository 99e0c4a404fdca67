// The notations of Life-like rules.
#include "families/life_like/notation.hpp"
#include "families/life_like/arrangements.hpp"
#include "families/life_like/count_notation.hpp"
#include "families/life_like/map_notation.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

// Golly has no hexagonal letters, and orders the bits of a hexagonal MAP by whether there are two states.
TEST(LifeLikeNotation, HexagonalMapsAreAsGollyHasThem) {
  const std::string map = "MAPFAMgVwhXAP4AP4B+gH4A6A";
  EXPECT_EQ(compileRule(map).text(), "B2o/S2m34H");
  EXPECT_EQ(compileRule("B2o/S2m34H:T9,9").fileText(), map + ":T9,9");
  EXPECT_EQ(compileRule("B2o/S2m34HHistory").fileText(), map + "History");

  // Only the third bit is set: a birth whose one parent is to the north-west, or else to the south.
  const std::string thirdBit = "MAPIAAAAAAAAAAAAAAAAAAAAA";
  for (const auto& [suffix, born] :
       {std::pair{"", Point{1, 1, 0}}, {"/3", {0, -1, 0}}, {"History", {0, -1, 0}}}) {
    Board board;
    board.load("o!", thirdBit + suffix);
    board.advance(1);
    EXPECT_EQ(board.get(born), 1) << suffix;
    EXPECT_EQ(board.rule().text(), thirdBit + suffix);
  }
}

TEST(LifeLikeNotation, AnyTableSurvivesBeingWritten) {
  std::mt19937 random(1);
  for (int round = 0; round < 60; ++round) {
    LifeLike rule;
    rule.neighbourhood = static_cast<Neighbourhood>(round % 3);
    rule.generations = round % 4 == 0 ? 3 + round : 0;
    const bool isIsotropic = round % 5 < 2;
    std::map<unsigned, bool> next = {{0, false}};
    RuleTable table;
    for (unsigned index = 0; index < table.size(); ++index) {
      const unsigned arrangement =
          isIsotropic ? letterOf(rule.neighbourhood, index) << 9 | liveNeighbours(rule.neighbourhood, index)
                      : index & neighbourMask(rule.neighbourhood);
      table[index] = next.emplace(arrangement | (index & kCentreWeight), random() % 2 == 0).first->second;
    }
    setTransitions(rule, table);
    const std::string text = countsText(rule).value_or(mapText(rule, table, false));
    const Spelling spelling(text);
    EXPECT_TRUE(readLifeLike({spelling, spelling.text()}) == rule) << text;
    EXPECT_EQ(text.starts_with("MAP"), !isIsotropic) << text;
  }
}

}  // namespace
}  // namespace vivarium
