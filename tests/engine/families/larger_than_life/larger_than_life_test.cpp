// Larger than Life: its notation, and its steps compared with those of larger_reference.hpp.
#include <gtest/gtest.h>

#include "larger_reference.hpp"
#include "rules/compile.hpp"
#include "support/worlds.hpp"

namespace vivarium {
namespace {

using reference::LargerLife;
using reference::LargerRule;
using reference::World;

constexpr const char* kBosco = "R5,C0,M1,S34..58,B34..45,NM";
constexpr const char* kWideLife = "R1,C0,M0,S2..3,B3..3,NM";
constexpr std::string_view kShapes = "MNC2BD+X*#HA3GL@W";

int between(std::mt19937& random, int low, int high) {
  return low + static_cast<int>(random() % (high - low + 1));
}

World soupOf(const LargerRule& rule, std::mt19937& random, int side) {
  const LargerLife life(rule);
  const int left = rule.edges != 0 ? -rule.width / 2 - 3 : between(random, -70, 70);
  const int top = rule.edges != 0 ? rule.height / 2 - side + 3 : between(random, -70, 70);
  World world;
  for (int i = 0; i < side * side; ++i) {
    const reference::Cell cell = {left + i % side, top + i / side, 0};
    if (random() % 2 == 0 && life.isOnGrid(cell))
      world[cell] = random() % 8 != 0 ? 1 : between(random, 1, rule.states - 1);
  }
  return world;
}

LargerRule randomNeighbourhood(char shape, std::mt19937& random) {
  LargerRule rule{.range = between(random, 1, 4), .shape = shape};
  rule.states = std::array{2, 2, 2, 3, 5, 256}[random() % 6];
  if (shape == '@' || shape == 'W') {
    const int heaviest = random() % 3 == 0 ? 127 : 7;
    rule.weights.resize(static_cast<size_t>(2 * rule.range + 1) * (2 * rule.range + 1));
    for (int& weight : rule.weights)
      weight = shape == '@' ? between(random, 0, 1) : between(random, -heaviest / 2, heaviest);
    if (shape == '@') rule.weights[rule.weights.size() / 2] = 0;
    rule.grid = std::array{"", "H", "L"}[random() % 3];
  }
  if (shape == 'W' && random() % 2 == 0) {
    for (int state = 0; state < rule.states; ++state)
      rule.stateWeights.push_back(between(random, 0, state == 0 ? 1 : 15));
  }
  if (random() % 2 == 0) {
    rule.edges = random() % 3 == 0 ? 'P' : 'T';
    rule.width = 2 * rule.range + std::array{0, 5, 13, 60, 130}[random() % 5];
    rule.height = 2 * rule.range + std::array{0, 5, 13, 60, 130}[random() % 5];
  }
  return rule;
}

// The counts are ones that cells of the world really have, so that something happens.
void chooseCounts(LargerRule& rule, const World& world, std::mt19937& random) {
  const LargerLife life(rule);
  std::vector<int64_t> sums = {0};
  for (const auto& [cell, state] : world) sums.push_back(std::max<int64_t>(0, life.sumAt(world, cell)));
  const int64_t nothing = life.sumAt({}, {0, 0, 0});
  rule.countsMiddle = rule.shape != 'W' && random() % 3 == 0;
  for (auto* counts : {&rule.birth, &rule.survival}) {
    for (int left = rule.countsMiddle ? 1 : between(random, 1, 3); left > 0; --left) {
      const int64_t one = sums[random() % sums.size()];
      const int64_t other = sums[random() % sums.size()];
      const auto [low, high] = std::minmax(one, other);
      if (counts == &rule.survival || nothing < low || nothing > high) counts->emplace_back(low, high);
    }
  }
  if (rule.states > 2 || rule.countsMiddle || nothing < 0 || random() % 3 != 0) return;
  rule.birth.emplace_back(nothing, nothing);
  World full;
  for (int i = 0; i < 400; ++i) full[{i % 20 - 10, i / 20 - 10, 0}] = 1;
  LargerRule unbounded = rule;
  unbounded.edges = 0;
  const int64_t everything = LargerLife(unbounded).sumAt(full, {0, 0, 0});
  if (everything >= 0 && random() % 2 == 0) rule.survival.emplace_back(everything, everything);
}

class NamedShape : public testing::TestWithParam<char> {};
class EveryShape : public testing::TestWithParam<char> {};

TEST_P(EveryShape, RandomRulesFollowTheReference) {
  std::mt19937 random(GetParam());
  size_t cellsSeen = 0;
  for (int trial = 0; trial < 16; ++trial) {
    LargerRule rule = randomNeighbourhood(GetParam(), random);
    World world = soupOf(rule, random, 14);
    chooseCounts(rule, world, random);
    SCOPED_TRACE(rule.text());
    const auto board = boardOf("", rule.text(), kAlgorithms[trial % 3]);
    ASSERT_EQ(compileRule(board->rule().text()), board->rule());
    // An even distance, so that triangles stay the same way up.
    const Point far =
        rule.edges == 0 && trial % 2 == 0 ? Point{powerOfTen(40) + 1, -powerOfTen(25) + 3, 0} : Point();
    put(*board, world, far);
    LargerLife life(rule);
    life.start();
    for (const int generations : {1, 1, 3}) {
      const reference::Cell asked = world.empty() ? reference::Cell{} : world.begin()->first;
      const int foretold = board->explain(far + toPoint(asked)).next;
      for (int i = 0; i < generations; ++i) world = life.step(world);
      board->advance(generations);
      ASSERT_EQ(board->population(), std::ssize(world));
      ASSERT_EQ(worldOf(*board, far), world);
      if (generations == 1) {
        ASSERT_EQ(foretold, world.contains(asked) ? world.at(asked) : 0);
      }
      cellsSeen += world.size();
    }
  }
  EXPECT_GT(cellsSeen, 500U);
}

// Wide sums take wider lanes and tiles. The reference is too slow for every cell, so it checks some.
TEST_P(NamedShape, LongRangesFollowTheReference) {
  std::mt19937 random(GetParam());
  for (const int range : {9, 20, GetParam() == 'G' ? 260 : 130}) {
    LargerRule rule{.range = range, .shape = GetParam()};
    const World world = soupOf(rule, random, std::min(2 * range, 90));
    const int64_t typical = LargerLife(rule).sumAt(world, world.begin()->first);
    rule.birth = {{typical / 2 + 1, typical + 1}};
    rule.survival = {{typical, typical * 3 / 2}};
    SCOPED_TRACE(rule.text());
    const auto board = boardOf("", rule.text());
    put(*board, world);
    board->advance(1);
    const World next = worldOf(*board);
    ASSERT_FALSE(next.empty());
    // The ends of runs are where a sum that is a little out would show.
    for (int trial = 0; trial < (range > 100 ? 4 : 60); ++trial) {
      reference::Cell cell =
          std::next(next.begin(), between(random, 0, static_cast<int>(next.size()) - 1))->first;
      while (next.contains(cell)) --cell[trial % 2];
      ASSERT_EQ(LargerLife(rule).nextAt(world, cell), 0);
      ++cell[trial % 2];
      ASSERT_EQ(LargerLife(rule).nextAt(world, cell), 1);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(LargerThanLife, NamedShape, testing::ValuesIn(kShapes.begin(), kShapes.end() - 2));
INSTANTIATE_TEST_SUITE_P(LargerThanLife, EveryShape, testing::ValuesIn(kShapes.begin(), kShapes.end()));

// Long enough for most of the soup to fall asleep, and for gliders to leave trails of empty tiles.
TEST(LargerThanLife, RangeOneRunsAsTheOtherEngineDoes) {
  for (const auto& [wide, plain] :
       std::vector<std::pair<std::string, std::string>>{{kWideLife, "B3/S23"},
                                                        {"R1,C2,S2-3,B3:T150,131", "B3/S23:T150,131"},
                                                        {"R1,C2,S2-3,B3:P131,150", "B3/S23:P131,150"},
                                                        {"R1,C2,S3-4,B2,NH", "B2/S34H"},
                                                        {"R1,C4,S3-5,B2:T100,100", "345/2/4:T100,100"},
                                                        {"R1,C2,S1-2,B0,1,3:T90,90", "B013/S12:T90,90"},
                                                        {"R1,C2,S0-4,6-8,B0-4,7-8", "B0123478/S01234678"}}) {
    SCOPED_TRACE(wide);
    const std::array boards = {boardOf("", wide), boardOf("", plain)};
    for (const auto& board : boards) board->fillRandom({{-45, -45, 0}, {44, 44, 0}}, 0.4, 7);
    for (const int generations : {1, 2, 50, 301, 1, 1500, 1, 1}) {
      for (const auto& board : boards) board->advance(generations);
      ASSERT_EQ(worldOf(*boards[0]), worldOf(*boards[1]));
    }
  }
}

TEST(LargerThanLife, ReadsThreeNotationsAndWritesOneThatGollyRuns) {
  for (const auto& [typed, canonical] : std::vector<std::pair<std::string, std::string>>{
           {kBosco, kBosco},
           {"Bosco’s rule", kBosco},
           {"5,34,45,34,58", kBosco},
           {"r5, c2, m1, s34..58, b34..45, nm", kBosco},
           {"R5,C2,S33-57,B34-45", "R5,C0,M0,S33..57,B34..45,NM"},
           {"R7,C0,M1,S113..225,B113..225,NM:t64", "R7,C0,M1,S113..225,B113..225,NM:T64,64"},
           {"R2,C1,S9,7-8,5,B8,6,NM", "R2,C2,S5,7-9,B6,8"},
           {"R2,C256,S,B,NN", "R2,C256,S,B,NN"},
           {"R1,C0,M1,S0..0,B1..9,NM", "R1,C2,S,B1-8"},
           {"R2,C0,S2-4,B3,n@C91893l", "R2,C2,S2-4,B3,N@c91893L"},
           {"R1,C3,S3-7,B4,NW12341A323,012h", "R1,C3,S3-7,B4,NW12341a323,012H"},
           {"R3,C2,S3-7,B4-5,N+", "R3,C2,S3-7,B4-5,N+"}}) {
    EXPECT_EQ(compileRule(typed).text(), canonical);
    EXPECT_EQ(compileRule(canonical).text(), canonical);
  }
  EXPECT_EQ(compileRule("R2,C2,S2,B3,N3").grid().layout(), Grid::Layout::Hexagonal);
  EXPECT_EQ(compileRule("R1,C2,S2,B3,N@ffL").grid().layout(), Grid::Layout::Triangular);
  EXPECT_EQ(compileRule("R3,C2,S2,B3,NL").grid().range(), 6);
}

TEST(LargerThanLife, NamesWhatIsWrongWithARule) {
  using enum Error::Code;
  for (const auto& [text, code, column, cause] :
       std::vector<std::tuple<const char*, Error::Code, int, const char*>>{
           {"R0,C2,S1,B1", BadRule, 2, "largerThanLife.range(1, 500)"},
           {"501,1,2,1,2", BadRule, 1, "largerThanLife.range(1, 500)"},
           {"R2,C257,S1,B1", BadRule, 5, "largerThanLife.states(0, 256)"},
           {"R2,C2,M2,S1..2,B1..2,NM", BadRule, 8, "largerThanLife.middle(0, 1)"},
           {"R2,C2,B1,S1", BadRule, 6, "largerThanLife.expected(,S, R5,C0,M1,S34..58,B34..45,NM)"},
           {"R2,C2,S9-3,B1", BadRule, 8, "largerThanLife.backwardCounts"},
           {"R2,C2,S1,B3-25", BadRule, 11, "largerThanLife.countTooHigh(24)"},
           {"R2,C2,S1,B3-", BadRule, 13, "reason.missingNumber"},
           {"R2,C2,S1,B3,NQ", BadRule, 14, "largerThanLife.unknownShape(M N C 2 B D + X * # H A 3 G L @ W)"},
           {"R2,C2,S1,B3,N@fff", BadRule, 15, "largerThanLife.maskLength(6, 3)"},
           {"R1,C2,S1,B3,NW1", BadRule, 15, "largerThanLife.weightsLength(9, 1)"},
           {"R1,C3,S1,B3,NW111111111,01", BadRule, 25, "largerThanLife.stateWeightsLength(3, 2)"},
           {"R2,C3,S1,B0", UnsupportedRule, 1, "reason.incompatible(B0, reason.manyStates)"},
           {"R2,C2,S1,B3+Zombies", UnsupportedRule, 1,
            "reason.incompatible(keyword.zombies, Larger than Life)"},
           {"R2,C2,S1,B3:K20*,20", UnsupportedRule, 13, "largerThanLife.unsupportedEdges"},
           {"R2,C2,S1,B3:T20+1,20", UnsupportedRule, 13, "largerThanLife.unsupportedEdges"},
           {"R5,C2,S1,B3:T9,20", UnsupportedRule, 13, "largerThanLife.gridTooSmall(10)"},
           {"R5,C2,S1,B3:P0,20", UnsupportedRule, 13, "largerThanLife.gridTooSmall(10)"}}) {
    SCOPED_TRACE(text);
    const Error error = errorOf([rule = text] { compileRule(rule); });
    EXPECT_EQ(error.code(), code);
    EXPECT_EQ(error.position().column, column);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, spelledOut(error));
  }
}

TEST(LargerThanLife, OpensMCellFilesWhoseBoardFitsTheRange) {
  const std::string header =
      std::string("#MCell 4.00\n#GAME Larger than Life\n#RULE ") + kBosco + "\n#WRAP 1\n";
  EXPECT_EQ(boardOf(header + "#BOARD 40x30\n#L 3A")->rule().text(), std::string(kBosco) + ":T40,30");
  EXPECT_EQ(errorCodeOf([&] { boardOf(header + "#BOARD 40x8\n#L 3A"); }), "UNSUPPORTED_RULE");
}

TEST(LargerThanLife, WarnsThatGollyReadsOnlyItsRle) {
  const auto board = boardOf(kGlider, kBosco);
  EXPECT_TRUE(board->saveWarnings("rle").empty());
  EXPECT_EQ(board->saveWarnings("macrocell").size(), 1U);
}

TEST(LargerThanLife, PartsThatAreFarApartRunAsIfAlone) {
  const std::vector<Point> places = {{0, 0, 0},
                                     {powerOfTen(30), 5, 0},
                                     {-powerOfTen(200), powerOfTen(100), 0},
                                     {BigInt::powerOfTwo(33) - 20, -BigInt::powerOfTwo(32), 0}};
  const auto board = boardOf("", kWideLife);
  const auto alone = boardOf(kRPentomino, kWideLife);
  for (const Point& place : places) put(*board, worldOf(*alone), place);
  for (const int generations : {1, 200, 99}) {
    board->advance(generations);
    alone->advance(generations);
    ASSERT_EQ(board->population(), alone->population() * 4);
    for (const Point& place : places)
      ASSERT_EQ(worldOf(*board->copy(Box{place, place}.grown({500, 500, 0})), place), worldOf(*alone));
  }
}

TEST(LargerThanLife, WhatRepeatsReachesAnyGenerationAtOnce) {
  const char* pentadecathlon = "2bo4bo$2ob4ob2o$2bo4bo!";
  for (const std::string edges : {"", ":T21,30"}) {
    for (const char* cells : {"b!", "2o$2o!", "3o!", pentadecathlon, kGlider}) {
      SCOPED_TRACE(cells + edges);
      const std::array boards = {boardOf(cells, kWideLife + edges), boardOf(cells, "B3/S23" + edges)};
      for (const auto& board : boards) board->advance(powerOfTen(30) + 7);
      const Point corner = boards[1]->bounds().value_or(Box()).min;
      EXPECT_EQ(boards[0]->bounds(), boards[1]->bounds());
      EXPECT_EQ(worldOf(*boards[0], corner), worldOf(*boards[1], corner));
    }
  }
}

TEST(LargerThanLife, StopsInsideAGenerationAndGoesOnFromThere) {
  const char* rule = "R150,C3,M1,S30000..36000,B25000..34000,NC";
  const std::array boards = {boardOf("", rule), boardOf("", rule)};
  for (const auto& board : boards) board->fillRandom({{0, 0, 0}, {1199, 1199, 0}}, 0.5, 3);
  for (int generation = 0; generation < 2; ++generation) {
    const BigInt population = boards[0]->population();
    const std::string before = boards[0]->save("macrocell");
    int calls = 1;
    for (; boards[0]->advance(1, 0).isZero(); ++calls) {
      ASSERT_EQ(boards[0]->population(), population);
      if (calls == 5) {
        ASSERT_EQ(boards[0]->save("macrocell"), before);
      }
    }
    EXPECT_GT(calls, 10);
    boards[1]->advance(1);
    ASSERT_NE(boards[1]->population(), population);
    ASSERT_EQ(boards[0]->save("rle"), boards[1]->save("rle"));
  }
}

TEST(LargerThanLife, StopsWholeAtTheMemoryLimit) {
  for (const char* rule : {"R5,C2,S1-60,B1-20", "R3,C200,S2-9,B1-3,NL", "R40,C2,S1-900,B1-700,NN"}) {
    SCOPED_TRACE(rule);
    const auto board = boardOf("3o$o!", rule, Algorithm::Auto, 4 * kMebibyte);
    EXPECT_EQ(errorCodeOf([&] { board->advance(100000); }), "MEMORY_LIMIT");
    EXPECT_GT(board->generation(), 1);
    EXPECT_LE(board->memoryUsed(), 4 * kMebibyte);
    const auto spacious = boardOf("3o$o!", rule);
    spacious->advance(board->generation());
    EXPECT_EQ(board->save("rle"), spacious->save("rle"));
  }
  const auto board = boardOf("o!", "R500,C2,S1,B1", Algorithm::Auto, 8 * kMebibyte);
  EXPECT_EQ(errorCodeOf([&] { board->advance(1); }), "MEMORY_LIMIT");
  EXPECT_EQ(board->population(), 1);
}

TEST(LargerThanLife, WhyGivesTheCountAndTheNeighbourhood) {
  const auto board = boardOf("5o$5o$5o$5o$5o!", kBosco);
  const Explanation cell = board->explain({2, 2, 0});
  EXPECT_EQ(cell.reason, "underpopulation");
  EXPECT_EQ(cell.neighbours.size(), 120U);
  EXPECT_EQ(
      spelledOut(cell.detail),
      "why.count(24, consequence.tooFew) why.countWithItself(25) why.survivalTakes(counts.between(34, 58)) "
      "description.neighbourhood(120, shape.square, 5)");

  board->setRule("R500,C2,S1,B20-30,NN");
  const Explanation far = board->explain({-494, 2, 0});
  EXPECT_EQ(far.liveNeighbours, 25);
  EXPECT_EQ(far.reason, "reproduction");
  EXPECT_TRUE(far.neighbours.empty());
  EXPECT_EQ(board->explain({-500, 2, 0}).liveNeighbours, 1);
}

TEST(LargerThanLife, IdentifySaysOnlyWhatHoldsOnTheGrid) {
  const Identity glider = boardOf(kGlider, kWideLife)->identify(10);
  EXPECT_EQ(glider.speed, "c/4");
  EXPECT_EQ(glider.apgcode, "xq4_153");

  // Each cell takes the state of the one on its left. Turned, a pattern would go another way.
  const Identity drifting = boardOf("o!", "R1,C2,S1,B1,N@10")->identify(10);
  EXPECT_EQ(drifting.displacement, (Offset{1, 0, 0}));
  EXPECT_EQ(drifting.apgcode, "xq1_1");

  // One place on, a triangle is the other way up, and so not the same pattern.
  const Identity triangle = boardOf("o!", "R1,C2,S1,B1,N@10L")->identify(10);
  EXPECT_EQ(triangle.period, 2);
  EXPECT_EQ(triangle.displacement, (Offset{2, 0, 0}));
  EXPECT_EQ(triangle.speed, "");
  EXPECT_EQ(triangle.apgcode, "xq2_1");
}

}  // namespace
}  // namespace vivarium
