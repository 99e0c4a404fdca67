// The rectangles that a text grid shows.
#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

TEST(TextFrame, TextIsCroppedPastAReadableSizeAndLosesNoCell) {
  Document flown = open(".*.\n..*\n***\n");
  flown.pattern = flown.pattern.moved(toPoint({25000, -25000, 0}));
  EXPECT_EQ(save(flown, "text"), "Generation 0\nCropped (25000, -25000)\n.*.\n..*\n***\n");
  for (const Document& document : {flown, open("2o$o90000$70000b3o!"), open("2o$o90000$70000b3o!", "hex"),
                                   open("3D pos=-5,0,-9\no/2o5000/4000$o!")}) {
    EXPECT_EQ(formatNamed("text").warnings(document).size(), 1);
    const std::string text = save(document, "text");
    EXPECT_LT(text.size(), 300) << text;
    EXPECT_EQ(cellsOf(open(text)), cellsOf(document)) << text;
    EXPECT_EQ(spelledOut(open(text).notices), "") << text;
  }
  EXPECT_EQ(save(open("o5000bo!"), "text"), "Generation 0\n*" + std::string(5000, '.') + "*\n");
}

TEST(TextFrame, TextKeepsItsFrameAndGrowsIt) {
  Document document = open("....\n.*..\n");
  EXPECT_EQ(save(document, "text"), "Generation 0\n....\n.*..\n");
  document.pattern = document.pattern.moved(toPoint({-2, 0, 0}));
  EXPECT_EQ(save(document, "text"), "Generation 0\n.....\n*....\n");
}

}  // namespace
}  // namespace vivarium::documents
