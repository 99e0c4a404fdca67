// The Wechsler codes of known objects.
#include <gtest/gtest.h>

#include "formats/apgcode.hpp"
#include "support/documents.hpp"

namespace vivarium::documents {
namespace {

TEST(Apgcode, WechslerCodesOfKnownObjects) {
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
