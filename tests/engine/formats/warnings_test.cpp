// The warnings that are given on saving.
#include <gtest/gtest.h>

#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

using ::testing::IsSubstring;

TEST(Warnings, SayWhatOtherProgramsMisread) {
  const std::vector<std::array<std::string, 3>> cases = {
      {"#CXRLE Pos=2500000000,0\no!", "rle", "warning.farCells"},
      {"#CXRLE Pos=0,-2500000000\no!", "life106", "warning.farCells"},
      {"#CXRLE Pos=2500000000,0\no!", "macrocell", ""},
      {"#CXRLE Pos=2147483647,0\no!", "rle", ""},
      {"#R B013/S\no!", "macrocell", "warning.macrocellBlinking"},
      {"#R B013/S8\no!", "macrocell", ""},
      {"#R B36/S23\no!", "life106", "warning.ruleIgnored warning.ruleAsCells"},
      {"#R B36/S23\no!", "cells", "warning.ruleIgnored"},
      {"3D\no99bo!", "rle", "warning.cubeTooLarge(100)"},
      {"3D pos=-500,0,0\no98bo!", "rle", ""},
  };
  for (const auto& [text, format, expected] : cases) {
    const std::string warnings = spelledOut(formatNamed(format).warnings(open(text)));
    EXPECT_PRED_FORMAT2(IsSubstring, expected, warnings) << text;
    EXPECT_EQ(warnings.empty(), expected.empty()) << text;
  }
}

}  // namespace
}  // namespace vivarium::documents
