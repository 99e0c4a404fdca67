// Names, authors and comments are people's text: whatever they quote, a saved file opens as it was saved.
#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"
#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

constexpr std::string_view kTable =
    "@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0,1,0,2\n";

std::string drifting(std::string_view above, std::string_view beforeTable) {
  return std::string(above).append("x = 2, y = 1, rule = Drift\nAB!").append(beforeTable).append(kTable);
}

// Fragments that have a meaning in some format, separated by bars.
constexpr std::string_view kSyntax =
    "@RULE|@RULE Drift|@RULE Life|@TABLE|@COLORS|#@|#|!|!|o!|3o$|#N|#R|#P 1 2|#G 5|#CXRLE Pos=1,1|[M2]|"
    "#Life 1.06|#MCell|3D|x = 1, y = 1|rule = B2/S|Rule:|Règle =|B2/S|Name:|Author:|Generation 4|z = 1|```|`|"
    "[code]|[/code]|[[0,1],[1,0]]|(3, 4)|g =|xq4_153|.*.|O|+--+|1 2|<p>|,|é";

std::string remarkOfSyntax(std::mt19937& random) {
  std::string remark;
  for (auto left = 1 + random() % 4; left > 0; --left) {
    const size_t start = kSyntax.rfind('|', random() % kSyntax.size()) + 1;
    remark.append(kSyntax.substr(start, kSyntax.find('|', start) - start)).append(random() % 2, ' ');
  }
  return std::string(trimmed(remark));
}

void expectToOpenAsSaved(const Document& saved, std::string_view format) {
  const std::string text = save(saved, format);
  SCOPED_TRACE(text);
  const Document opened = open(text);
  EXPECT_EQ(opened.rule.source(), saved.rule.source());
  EXPECT_EQ(shapeOfCells(opened), shapeOfCells(saved));
  EXPECT_EQ(opened.generation, saved.generation);
  EXPECT_TRUE(opened.notices.empty() || saved.pattern.isEmpty());
  for (const Message& notice : opened.notices) EXPECT_EQ(spelledOut(notice), "notice.noCells");
  EXPECT_EQ(opened.about.name, saved.about.name);
  EXPECT_EQ(opened.about.author, saved.about.author);
  EXPECT_EQ(opened.about.comments.size(), saved.about.comments.size());
}

TEST(Remarks, AreNeverReadAsSyntax) {
  const std::vector<std::pair<Document, std::vector<std::string_view>>> cases = {
      {open("bo$2bo$3o!"), {"rle", "macrocell", "cells", "life106"}},
      {open("bo$2bo$3o!", "B36/S23:T9,9"), {"rle", "macrocell", "cells", "life106"}},
      {open("!"), {"rle", "macrocell", "cells", "life106"}},
      {open("o/2o!", "3d"), {"rle", "macrocell"}},
      {open(drifting("", "\n")), {"rle", "macrocell"}},
  };
  std::mt19937 random(7);
  for (int round = 0; round < 400 && !HasFailure(); ++round) {
    for (auto [document, formatNames] : cases) {
      document.about = {remarkOfSyntax(random), remarkOfSyntax(random), {remarkOfSyntax(random)}};
      if (round % 2 == 0) document.about = {document.about.name};
      for (const std::string_view format : formatNames) expectToOpenAsSaved(document, format);
    }
  }
}

TEST(Remarks, DoNotMakeAFileBinary) {
  const Document document = open(std::string(2000, '\n') + "#N a" + '\0' + "b\no!");
  for (const char* format : {"rle", "macrocell", "cells", "life106"})
    EXPECT_EQ(open(save(document, format)).about.name, "a?b") << format;
}

TEST(Remarks, ThatMentionARuleFileStartNone) {
  for (const char* text : {"!@RULE\n.O\n", "#C Look! @RULE Life\nbo!", "\uFEFF#N Look! @RULE\nbo!",
                           "bo! Look! @RULE Life", "bo!\n@RULES of the game\n", "[M2]\n#@@RULES\n.*$\n"}) {
    const Document document = open(text);
    EXPECT_TRUE(document.rule == life()) << text;
    EXPECT_TRUE(document.notices.empty()) << text;
    EXPECT_EQ(document.about.comments.size() + (document.about.name.empty() ? 0 : 1), 1U) << text;
  }
}

TEST(Remarks, DoNotHideTheRuleFileBelowThem) {
  for (const std::string& text : {drifting("#C Look! @RULE Drift is below\n", "\n"), drifting("", ""),
                                  drifting("", " "), drifting("", "\n@RULES: see below\n  ")}) {
    EXPECT_EQ(open(text).rule.file(), kTable) << text;
  }
}

}  // namespace
}  // namespace vivarium::documents
