#include <gtest/gtest.h>

#include "documents.hpp"

namespace vivarium::documents {
namespace {

using ::testing::IsSubstring;

// A full square of side 2^level.
std::string fullMacrocell(int level) {
  std::string text = "[M2]\n1 1 1 1 1\n";
  for (int below = 1; below < level; ++below) {
    text += std::to_string(below + 1);
    for (int child = 0; child < 4; ++child) text += " " + std::to_string(below);
    text += "\n";
  }
  return text;
}

TEST(FileLimits, RefusesWhatIsBeyondThemInASmallBudget) {
  const std::string limit = BigInt::powerOfTwo(kLimitBits).toString();
  const std::string last = (BigInt::powerOfTwo(kLimitBits) - 1).toString();
  std::string scattered = "#Life 1.06\n";
  for (int i = 1; i < 1100; ++i) scattered += std::to_string(i % 2) + "00000000000000000000 0\n";
  for (const std::string& text :
       {std::string("1000000000000000o!"), std::string(100'000, '9') + "bo!", fullMacrocell(2000),
        std::string("[M2]\n1000000 0 0 0 0\n"), fullMacrocell(kLimitBits + 2), "#CXRLE Gen=" + limit + "\no!",
        "#CXRLE Pos=-" + limit + ",0\no!", "#CXRLE Pos=" + last + ",0\n2o!", "x = 1" + limit + ", y = 1\no!",
        scattered}) {
    EXPECT_EQ(errorOf([&] { open(text, "", 4 << 20); }).code(), Error::Code::TooLarge) << text.substr(0, 40);
  }
}

TEST(FileLimits, ReachesTheLastCellOfSpace) {
  const std::string last = (BigInt::powerOfTwo(kLimitBits) - 1).toString();
  const Document corners = open("#Life 1.06\n-" + last + " -" + last + "\n" + last + " " + last + "\n");
  EXPECT_TRUE(boundsOf(open(save(corners, "macrocell")).pattern) == Rule().space());
}

TEST(FileLimits, AHeaderAllocatesNothing) {
  EXPECT_EQ(cellsOf(open("x = 4000000000, y = 4000000000\no!", "", 1 << 16)), (Cells{{0, 0, 0, 1}}));
}

TEST(FileLimits, CellsAreChargedToTheBudget) { EXPECT_THROW(open("1000000o!", "", 1 << 20), std::bad_alloc); }

TEST(FileLimits, GapsMayBeOfAnySize) {
  const BigInt gap = BigInt::powerOfTwo(70);
  const Document document = open("o" + gap.toString() + "b2o$o" + gap.toString() + "$bo!");
  EXPECT_EQ(countCells(document.pattern), 5);
  for (const Point& cell :
       {Point{}, Point{gap + 1, 0, 0}, Point{gap + 2, 0, 0}, Point{0, 1, 0}, Point{1, gap + 1, 0}}) {
    EXPECT_EQ(document.pattern.at(cell), 1);
  }
}

TEST(FileLimits, OnlyMacrocellHoldsATrillionCells) {
  const Document full = open(fullMacrocell(20), "", 1 << 20);
  EXPECT_EQ(countCells(open(save(full, "macrocell")).pattern), BigInt::powerOfTwo(40));
  for (const std::string_view format : {"rle", "text", "cells", "life106"}) {
    EXPECT_PRED_FORMAT2(IsSubstring, "Save it as Macrocell", errorOf([&] { save(full, format); }).what());
  }
}

TEST(FileLimits, PicturesOfSparsePatternsAreRefused) {
  for (const std::string_view text : {"o1000000000000bo!", "o1000000000000$o!"}) {
    for (const std::string_view format : {"text", "cells"}) {
      EXPECT_EQ(errorOf([&] { save(open(text), format); }).code(), Error::Code::CannotSave);
    }
  }
}

}  // namespace
}  // namespace vivarium::documents
