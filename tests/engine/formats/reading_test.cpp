// How a text is read when it does not give its rule or its position.
#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

Document openUnder(std::string_view defaultRule, std::string_view text) {
  return readDocument(text, {.defaultRule = compileRule(defaultRule)}, std::make_shared<Budget>(1 << 28));
}

TEST(DefaultRule, ReadsWhatNamesNoRuleAsThatRuleWould) {
  for (const char* rule : {"hex", "3d+zombies", "B36/S23:T9,9+Colours", "WireWorld"}) {
    for (const char* text :
         {".*.\n**.\n", "Génération 3\n * . *\n. * .\n", "[[0,1,0],[1,1,0]]", "[(1,0),(2,3)]"}) {
      const Document opened = openUnder(rule, text);
      EXPECT_TRUE(opened.rule == compileRule(rule)) << rule << text;
      EXPECT_EQ(cellsOf(opened), cellsOf(open(text, rule))) << rule << text;
    }
  }
  EXPECT_EQ(cellsOf(openUnder("WireWorld", "213\n")), (Cells{{0, 0, 0, 2}, {1, 0, 0, 1}, {2, 0, 0, 3}}));
  EXPECT_EQ(cellsOf(openUnder("colours", "1,0\n9,2\n")), (Cells{{1, 0, 0, 1}, {9, 2, 0, 1}}));
}

TEST(DefaultRule, YieldsToANamedRuleAndToFormatsThatMeanLife) {
  for (const char* text :
       {"xs4_33", "#Life 1.06\n0 0\n", "#Life 1.05\n#P 0 0\n**\n", "[M2]\n**$\n4 0 0 0 1\n", "!Name: A\nOO\n",
        "x = 2, y = 1\n2o!", "Generation 1\nRule: Life\n**\n", "2o!"})
    EXPECT_TRUE(openUnder("hex+colours", text).rule == life()) << text;
}

TEST(DefaultRule, GainsWhatTheCellsNeed) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"B36/S23", ".+*\n", "B36/S23+Zombies"},
      {"hex+zombies", ".23\n", "B2/S34H+Zombies+Colours"},
      {"life", ".*1\n", "B3/S23+Colours"},
      {"3d", ".*A\n", "3D4/4+Zombies+Colours"},
      {"hex+colours", "z = 0\n.2\n\nz = 1\n*.\n", "3D4/4+Colours"},
      {"WireWorld", ".*Z\n", "B3/S23+Zombies"},
      {"B36/S23:P3,3", "*...*\n", "B36/S23"},
  };
  for (const auto& [inUse, text, needed] : cases) {
    const Document opened = openUnder(inUse, text);
    EXPECT_EQ(opened.rule.text(), needed);
    EXPECT_EQ(cellsOf(opened), cellsOf(open(text, needed))) << text;
    EXPECT_EQ(opened.notices.size(), 1) << text;
  }
}

TEST(NoPosition, IsTheMiddleOfABoundedGridAsWithAHeader) {
  for (const char* rule : {"B3/S23:P12,12", "B3/S23:T7,0", "B3/S23:K9*,4"}) {
    const Cells withHeader = cellsOf(open("x = 3, y = 2\n3o$bo!", rule));
    for (const char* text : {"3o$bo!", "xp1_131", "***\n.*.\n", "!Name:\nOOO\n.O\n", "3O\n.O\n",
                             "#Life 1.05\n***\n.*\n", "[[1,1,1],[0,1,0]]"})
      EXPECT_EQ(cellsOf(open(text, rule)), withHeader) << rule << text;
  }
  EXPECT_EQ(cellsOf(open("3o!", "B3/S23:P12,12")), (Cells{{-1, 0, 0, 1}, {0, 0, 0, 1}, {1, 0, 0, 1}}));
}

}  // namespace
}  // namespace vivarium::documents
