// Files at and beyond the limits of size, distance and memory.
#include <gtest/gtest.h>

#include <random>

#include "board/board.hpp"
#include "support/documents.hpp"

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
  EXPECT_TRUE(boundsOf(open(save(corners, "macrocell")).pattern) == life().space());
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
    EXPECT_PRED_FORMAT2(IsSubstring, "save.tooLarge(", spelledOut(errorOf([&] { save(full, format); })));
  }
}

TEST(FileLimits, PicturesOfSparsePatternsAreRefused) {
  for (const std::string_view text : {"o1000000000000bo!", "o1000000000000$o!"}) {
    EXPECT_EQ(errorOf([&] { save(open(text), "cells"); }).code(), Error::Code::CannotSave);
  }
  EXPECT_EQ(errorOf([&] { save(open("o100000000000000000000bo!"), "text"); }).code(),
            Error::Code::CannotSave);
}

TEST(FileLimits, LongRunsTakeLittleRoom) {
  const Document line = open("7b200000000o$3o9$70001b4099o!", "", 1 << 30);
  EXPECT_LT(line.pattern.store().bytes(), 1 << 16);
  EXPECT_EQ(countCells(line.pattern), 200'004'102);
  for (const std::string_view rule : {"colours", "3d+colours"}) {
    const std::string body = "3.70000A5000B.300C$255.257D17$4096E!";
    EXPECT_TRUE(save(open(body, rule), "rle").ends_with("\n" + body + "\n"));
  }
}

TEST(FileLimits, ARunStoppedAtItsLimitReopensUnderIt) {
  for (const char* rule :
       {"B2/S", "12/12/200", "B2/S+Zombies+Colours", "3d+zombies", "3d+zombies+colours", "B2/S:P9000,0"}) {
    for (const uint64_t limit : {200 << 10, 400 << 10}) {
      for (const Algorithm algorithm : {Algorithm::Auto, Algorithm::HashLife}) {
        SCOPED_TRACE(std::string(rule) + " in " + std::to_string(limit));
        Board board(algorithm, limit);
        board.load("2o$2o$3bo!", rule);
        ASSERT_EQ(errorOf([&] { board.advance(100'000); }).code(), Error::Code::MemoryLimit);
        const std::string saved = board.save("macrocell");
        Board reopened(algorithm, limit);
        reopened.load(saved);
        EXPECT_EQ(reopened.population(), board.population());
        EXPECT_TRUE(reopened.bounds() == board.bounds());
        EXPECT_LE(reopened.memoryUsed(), limit);
      }
    }
  }
}

// Squares drawn from a small set share their nodes only along the lines that they were laid on.
TEST(FileLimits, MacrocellKeepsTheSharingThatAPatternNeedsToFit) {
  const auto store = std::make_shared<Store>(Shape(), std::make_shared<Budget>(1 << 20));
  std::mt19937 random(3);
  std::vector<NodeId> leaves;
  for (int i = 0; i < 16; ++i) {
    LeafWords words{};
    std::ranges::generate(words, std::ref(random));
    leaves.push_back(store->leaf(words.data()));
  }
  std::vector<PlacedNode> nodes(200 * 200);
  for (int i = 0; i < 200 * 200; ++i) nodes[i] = {{i % 200, i / 200, 0}, leaves[random() % 16]};
  const Document mosaic{life(), withNodes({store, 12, 0, toPoint({5, 5, 0})}, 4, nodes)};
  const std::string saved = save(mosaic, "macrocell");
  EXPECT_EQ(save(open(saved, "", 1 << 20), "rle"), save(mosaic, "rle"));
  EXPECT_THROW(open("[M2]" + saved.substr(saved.find('\n')), "", 1 << 20), std::bad_alloc);
}

}  // namespace
}  // namespace vivarium::documents
