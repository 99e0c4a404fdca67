#include <gtest/gtest.h>

#include "documents.hpp"
#include "formats/apgcode.hpp"

namespace vivarium::documents {
namespace {

using ::testing::IsSubstring;

const Cells kGlider = {{1, 0, 0, 1}, {2, 1, 0, 1}, {0, 2, 0, 1}, {1, 2, 0, 1}, {2, 2, 0, 1}};

std::string noticesOf(const Document& document) {
  std::string all;
  for (const Message& notice : document.notices) all += notice.english;
  return all;
}

TEST(Formats, AGliderAsPeopleWriteIt) {
  for (const std::string_view text : {
           "x = 3, y = 3, rule = B3 / S23,\rbo$2bo$3o!",
           "X=0,Y=0\n.A$2.A$3A!",
           "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
           "x\u00A0=\u00A03,\u00A0y = 3\n\u00A0\u00A0b o $ 02 b\n#C halfway!\no$3\no2!",
           "########\n#r 23/3\n#P 0 0\nx = 3, y = 3\nbo$2bo$xyz!",
           "Look what I found: [CODE=rle]bo$2bo$3o![/CODE] Nice?",
           "Try this:\n```rle\nbo$2bo$3o\n```\nAnd tell me.",
           "`bo$2bo$3o!`",
           "b\no$2bo$3o",
           "#Life 1.05\n#N\n#P\n.*\n\n..*\n***\n",
           "#P 1 0\n*\n.*\n#P 0 2\n***\n",
           "#Life 1.06\r\n2\t2\r\n+1 0\r\n2,1\r\n0 2\r\n1 2\r\n\x1A",
           "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L .A$2\n#L .A$3A",
           "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
           "!Name: Glider\n\n.O\n..O\nOOO\n\n",
           "\uFEFF .o.\n ..o\n ooo",
           "3 3\n-X-\n--X\nXXX\n",
           "[[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]",
           "+---+\n|.#.|\n|..#|\n|###|\n+---+",
           "# A glider\n⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
           "--- Generation 0 ---\r\r\n.*.\r\r\n..*\r\r\n***\r\r\n-----",
       }) {
    const Document document = open(text);
    EXPECT_EQ(shapeOfCells(document), kGlider) << text;
    EXPECT_EQ(ruleText(document.rule), "B3/S23") << text;
    EXPECT_EQ(noticesOf(document), "") << text;
  }
}

TEST(Formats, AHeaderIsFoundBelowAnyNumberOfComments) {
  std::string text;
  for (int line = 0; line < 500; ++line) text += "#\n# ----\n";
  EXPECT_EQ(cellsOf(open(text + "x = 3, y = 3\nbo$2bo$3o!")), kGlider);
}

TEST(Formats, AnUntidyHeaderKeepsItsRule) {
  for (const std::string_view header :
       {"Try this: x = 3, y = 3, rule = B36/S23", "x = 3, y = 3,\nrule = B36/S23"}) {
    const Document document = open(std::string(header) + "\nbo$2bo$3o!");
    EXPECT_EQ(cellsOf(document), kGlider);
    EXPECT_EQ(ruleText(document.rule), "B36/S23");
  }
}

TEST(Formats, NothingIsAssumedOrLeftOutInSilence) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"Here is my glider\n-----\nx = 3, y = 3\nbo$2bo$3o!", "line 1: “Here is my glider”"},
      {"Glider\n.*.\n..*\n***\n", "“Glider”"},
      {".*.\n..*\n***\nPopulation: 5\n", "line 4"},
      {"\u00A0*\n\u00A0\u00A0*\n***", "Spaces were read as empty"},
      {" *\n  *\n***", "Spaces were read as empty"},
      {".*.\n\n..*\n\n***\n", "Blank lines"},
      {"Generation 1\n.*.\n..*\n***\nGeneration 2\n...\n", "several"},
      {".*.\n..*\n***\n\n...\n*.*\n.**\n", "several"},
      {"bo$2bo$3o!\nx = 1, y = 1\no!", "several"},
      {"[code]bo$2bo$3o![/code]\n[code]o![/code]", "several"},
      {"x = 3, y = 9\nbo$2bo$3o", "cut short"},
      {"#C [[ PASTE 2o! 9 9 ]]\nbo$2bo$3o!", "PASTE"},
      {"bo$2bo$3o!\n@RULE Life\n", "rule table"},
      {"3D version=1 size=30\nx=3 y=3 z=1 rule=3D4/4\nbo$bbo$3o!", "torus"},
  };
  for (const auto& [text, notice] : cases) {
    const Document document = open(text);
    EXPECT_EQ(cellsOf(document), kGlider) << text;
    EXPECT_PRED_FORMAT2(IsSubstring, notice, noticesOf(document)) << text;
  }
}

TEST(Formats, RefusalsGiveTheCauseLineAndColumn) {
  using enum Error::Code;
  const std::vector<std::tuple<std::string, Error::Code, std::string>> cases = {
      {"#C é\r\n\u00A0bo$2é!", BadPattern, "Line 2, column 6: The character “é”"},
      {"\uFEFFbo$%", BadPattern, "Line 1, column 4"},
      {"bo$2bo$3", BadPattern, "column 8: The pattern is cut short"},
      {"bo$0o!", BadPattern, "cannot be 0"},
      {"o$o/o!", BadPattern, "“/”"},
      {"o$po!", BadPattern, "“p”"},
      {"x = 1, y = 1, rule = /2/256\nyP!", BadPattern, "no state 256"},
      {"x = 1, y = 1, rule = B39/S\no!", BadRule, "Line 1, column 24"},
      {"x = 1, y = 1, rule = WireWorld\nC!", UnsupportedRule, "under another rule"},
      {"x = 9, y = 1, rule = Life:T4,4\n9o!", BadPattern, "outside the bounded grid"},
      {"#CXRLE Pos=1.5,2\no!", BadPattern, "column 12: A position"},
      {"#CXRLE Gen=1e3\no!", BadPattern, "“e”"},
      {"#CXRLE Gen=-1\no!", BadPattern, "negative"},
      {"o$\n#R B2/S\no!", BadPattern, "rule changes"},
      {"3D version=2\n", UnsupportedFormat, "version 1"},
      {"#Life 1.06\n1 2 3\n", BadPattern, "Line 2, column 5"},
      {"#MCell 4\n#GAME Margolus\n#RULE 1/2\n#L A", UnsupportedRule, "“Margolus”"},
      {"[M2]\n*$\n5 1 0 0 0\n", BadPattern, "not of level 4"},
      {"[M2]\n*********$\n", BadPattern, "Line 2, column 9"},
      {"[M2]\n*$\n4 1 0 0\n", BadPattern, "a level and 4 numbers"},
      {"xs5_33", BadPattern, "announces 5 cells but holds 4"},
      {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", UnsupportedFormat, "no cells"},
      {"...\n.?.\n", BadPattern, "Line 2, column 2"},
      {".+.\n", BadPattern, "needs a rule with Zombies"},
      {".2.\n", BadPattern, "needs a rule with Colours"},
      {"oxo\nxxo\n", BadPattern, "not clear which"},
      {"0 -1\n1 0\n", BadPattern, "not clear which"},
      {"0,1,0\n0,,1\n", BadPattern, "Line 2, column 2: The table has blank cells"},
      {"\t1\n\t\t1\n1\t1\t1\n", BadPattern, "blank cells"},
      {"NaN,1,0\n0,0,1\n", BadPattern, "Line 1, column 1"},
      {"local a\nlocal b\nlocal c\nlocal d\nlocal e\nlocal f\nlocal g = [[\nbo$2bo$3o!\n]]",
       UnsupportedFormat, "not a pattern"},
      {"[[0,1],[1,0]]", BadPattern, "“]”"},
      {"z = 0\n*\nz = 0\n*\n", BadPattern, "not in order"},
      {"Dear diary,\nnothing happened.", UnsupportedFormat, "not a pattern"},
      {"PK\3\4", UnsupportedFormat, "zip"},
  };
  for (const auto& [text, code, message] : cases) {
    const Error error = errorOf([&input = text] { open(input); });
    EXPECT_PRED_FORMAT2(IsSubstring, message, error.what()) << text;
    EXPECT_EQ(error.code(), code) << text;
    EXPECT_NE(error.message().french, error.message().english);
  }
}

TEST(Formats, PlacesCells) {
  const std::vector<std::pair<std::string, Cells>> cases = {
      {"x = 1, y = 1, h = -3, v = 4\no!", {{-3, 4, 0, 1}}},
      {"#R -3 4\no!", {{-3, 4, 0, 1}}},
      {"x = 5, y = 3, rule = Life:T30,20\no!", {{-2, -1, 0, 1}}},
      {"x = 0, y = 0, rule = Life:P30,20\no!", {{-15, -10, 0, 1}}},
      {"Rule: Life:P3,2\n*..\n...\n", {{-1, -1, 0, 1}}},
      {"[M2]\n*$\n", {{-4, -3, 0, 1}}},
      {"[M2]\n1 0 0 0 0 0 0 0 1\n", {{0, 1, 0, 1}}},
      {"z = -1\n.*\n\nz = 4\n..\n*.\n", {{1, 0, -1, 1}, {0, 1, 4, 1}}},
      {"Rule: hex+zombies+colours\n + 3\nZ G\n", {{0, 0, 0, 9}, {1, 0, 0, 4}, {0, 1, 0, 10}, {1, 1, 0, 17}}},
      {"x = 2, y = 1, rule = /2/256\np\nAyO!", {{0, 0, 0, 25}, {1, 0, 0, 255}}},
      {"#MCell 4\n#GAME Generations\n#RULE /2/99\n#L aA.bB", {{0, 0, 0, 25}, {2, 0, 0, 50}}},
      {"x = 4, y = 1, rule = LifeSuper\nGHIJ!", {{0, 0, 0, 3}, {1, 0, 0, 4}, {2, 0, 0, 1}, {3, 0, 0, 2}}},
      {"xp2_1yz1zz2", {{0, 0, 0, 1}, {40, 0, 0, 1}, {0, 11, 0, 1}}},
      {"1 1\n1 0\n", {{0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}}},
      {"", {}},
      {"!", {}},
  };
  for (const auto& [text, cells] : cases) EXPECT_EQ(cellsOf(open(text)), cells) << text;
}

TEST(Formats, ReadsGenerationsFromTitles) {
  for (const std::string_view text :
       {"Génération 1200\n*", "GE\u0301NE\u0301RATION n°1 200 :\n*", "Gen: 1,200 (5 alive)\n*",
        "Generation 1200\n```\n*\n```", "#CXRLE Gen=1,200\no!"}) {
    EXPECT_EQ(open(text).generation.toString(), "1200") << text;
  }
}

TEST(Formats, TheChosenRuleReadsTheSymbols) {
  EXPECT_EQ(cellsOf(open("x = 1, y = 1, rule = B3/S23\nC!", "zombies")), (Cells{{0, 0, 0, 3}}));
  EXPECT_EQ(cellsOf(open("[M2]\n*$\n", "3d")), (Cells{{-4, -3, 0, 1}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "off the plane", errorOf([] { open("3D\no/o!", "life"); }).what());

  const Document wires = open("x = 2, y = 1, rule = WireWorld\nAC!", "life");
  EXPECT_EQ(cellsOf(wires), (Cells{{0, 0, 0, 1}, {1, 0, 0, 1}}));
  EXPECT_PRED_FORMAT2(IsSubstring, "opened as live cells", noticesOf(wires));
}

TEST(Formats, WritesEachFormat) {
  const Document glider = open("#CXRLE Pos=0,1 Gen=7\n#N Glider\n#O Richard K. Guy\n#C Small.\nbo$2bo$3o!");
  const std::string remarks = "#N Glider\n#O Richard K. Guy\n#C Small.\n";
  EXPECT_EQ(save(glider, "rle"),
            "#CXRLE Pos=0,1 Gen=7\n" + remarks + "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
  EXPECT_EQ(save(glider, "macrocell"),
            "[M2] (Vivarium)\n#R B3/S23\n#G 7\n" + remarks + ".*$..*$***$\n4 0 0 0 1\n");
  EXPECT_EQ(save(glider, "cells"), "!Name: Glider\n!Author: Richard K. Guy\n!Small.\n.O\n..O\nOOO\n");
  EXPECT_EQ(save(glider, "life106"),
            "#Life 1.06\n#D Name: Glider\n#D Author: Richard K. Guy\n#D Small.\n1 1\n2 2\n0 3\n1 3\n2 3\n");
  EXPECT_EQ(writeDocument(glider, "text", Language::French), "Génération 7\n.*.\n..*\n***\n");
  EXPECT_EQ(save(open(""), "rle"), "x = 0, y = 0, rule = B3/S23\n!\n");
  EXPECT_EQ(save(open("2o$bo!", "hex"), "text"), "Generation 0\nRule: B2/S34H\n * *\n. *\n");
  EXPECT_EQ(save(open("2o/bo!", "3d"), "text"), "Generation 0\nRule: 3D4/4\nz = 0\n**\n\nz = 1\n.*\n");
  EXPECT_EQ(save(open("3D pos=-1,0,0\no2/o!"), "rle"),
            "3D version=1 pos=-1,0,0\nx=1 y=1 z=3 rule=3D4/4\no2/o!\n");
}

TEST(Formats, TextKeepsItsFrameAndGrowsIt) {
  Document document = open("....\n.*..\n");
  EXPECT_EQ(save(document, "text"), "Generation 0\n....\n.*..\n");
  document.pattern = document.pattern.moved(toPoint({-2, 0, 0}));
  EXPECT_EQ(save(document, "text"), "Generation 0\n.....\n*....\n");
}

TEST(Formats, RefusesToSaveWhatAFormatCannotHold) {
  for (const auto& [rule, format] :
       {std::pair{"zombies", "cells"}, {"colours", "life106"}, {"/2/3", "text"}}) {
    const Document document = open("AB!", rule);
    const Error error = errorOf([&, name = format] { save(document, name); });
    EXPECT_EQ(error.code(), Error::Code::CannotSave);
    EXPECT_PRED_FORMAT2(IsSubstring, "Save it as RLE", error.what());
  }
}

TEST(Formats, WechslerCodesOfKnownObjects) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"3o$2bo$bo!", "153"},
      {"2o$2o!", "33"},
      {"bo$bo$obo$bo$bo$bo$bo$obo$bo$bo!", "4r4z4r4"},
      {"obo2bo3bo4bo40bo11$o!", "101w1x1y01yz01zz2"}};
  for (const auto& [rle, code] : cases) {
    std::vector<Offset> cells;
    for (const auto& cell : cellsOf(open(rle))) cells.push_back({cell[0] - 7, cell[1] - 9, 0});
    EXPECT_EQ(wechslerCode(cells), code);
  }
}

}  // namespace
}  // namespace vivarium::documents
