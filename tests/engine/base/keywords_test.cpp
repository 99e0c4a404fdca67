// A language that the engine has never heard of is read as soon as its keywords are added.
#include "base/keywords.hpp"

#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

TEST(Keywords, NameRulesAndSwitches) {
  addTranslation("keyword.life", "Игра «Жизнь»");
  addTranslation("keyword.colours", "Colores vivos");
  addTranslation("keyword.zombies", "Zombi");
  EXPECT_EQ(compileRule("Игра «Жизнь»+Zombi+Colores vivos").text(), "B3/S23+Zombies+Colours");
  // A word that starts another must not be taken for it.
  EXPECT_EQ(compileRule("Colores vivos+hex").text(), "B2/S34H+Colours");
  EXPECT_EQ(compileRule("zombies+hex").text(), "B2/S34H+Zombies");
}

TEST(Keywords, AreReadInCapitalsAndWithoutTheirAccents) {
  addTranslation("keyword.generation", "Generación");
  for (const std::string title : {"Generación", "GENERACIÓN", "generacion", "Generacio\u0301n"})
    EXPECT_EQ(open(title + " 7\n.*.\n").generation.toString(), "7") << title;
}

TEST(Keywords, HeadATextGrid) {
  const GridWords words = {"Thế hệ", "切り抜き : 左上"};
  addTranslation("keyword.generation", words.title);
  addTranslation("keyword.cropped", words.cropped);
  addTranslation("keyword.rule", "Правило:");
  const Document scattered = open("#CXRLE Gen=9\n2o$o90000$70000b3o!");
  const Document opened = open("Правило: HighLife\n" + writeDocument(scattered, "text", words));
  EXPECT_EQ(cellsOf(opened), cellsOf(scattered));
  EXPECT_EQ(opened.generation.toString(), "9");
  EXPECT_EQ(opened.rule.text(), "B36/S23");
  EXPECT_EQ(spelledOut(opened.notices), "");
}

}  // namespace
}  // namespace vivarium::documents
