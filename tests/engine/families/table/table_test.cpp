// Rule tables and trees.
#include "support/documents.hpp"
#include "support/worlds.hpp"
#include "table_reference.hpp"

namespace vivarium {
namespace {

using reference::World;
using testing::IsSubstring;

// A cell of state 1 moves east, and one of state 2 stays.
constexpr const char* kDrift =
    "@RULE Drift\nSome words.\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n"
    "var a={0,1,2}\nvar b={a}\n0,1,a,1  # arrives\n1,a,b,0\n@NAMES\n1 drifter\n@COLORS\n1 1 2 3 blue\n9 0 0 "
    "0\n";

void expectAsReference(const reference::Table& table, const std::vector<int>& used, const std::string& edges,
                       std::mt19937& random) {
  SCOPED_TRACE(edges + "\n" + table.text());
  const reference::Edges slowEdges = reference::edgesOf(edges);
  World world;
  for (int i = 0; i < 12 * 12; ++i) {
    const reference::Cell cell = {i % 12 - 6, i / 12 - 6, 0};
    if (const int state = used[random() % used.size()]; state != 0 && slowEdges.holds(cell))
      world[cell] = state;
  }
  std::vector<std::unique_ptr<Board>> boards;
  for (const Algorithm algorithm : kAlgorithms)
    put(*boards.emplace_back(boardOf("", "Random" + edges + "\n" + table.text(), algorithm)), world);
  std::map<std::vector<int>, int> known;
  for (const int generations : {1, 2, 8}) {
    const int explained = boards[0]->explain({1, 1, 0}).next;
    for (int i = 0; i < generations; ++i) {
      world = reference::next(table, world, slowEdges, known);
      if (i > 0) continue;
      EXPECT_EQ(explained, world.contains({1, 1, 0}) ? world.at({1, 1, 0}) : 0);
    }
    for (const auto& board : boards) {
      board->advance(generations);
      ASSERT_TRUE(worldOf(*board) == world) << generations;
      ASSERT_EQ(board->population(), std::ssize(world));
    }
  }
}

TEST(Table, RandomTablesRunAsTheReferenceDoes) {
  const std::map<std::string, std::vector<std::string>> symmetries = {
      {"Moore",
       {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal", "permute"}},
      {"vonNeumann", {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
      {"hexagonal", {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
      {"oneDimensional", {"none", "reflect", "permute"}}};
  const std::vector<std::vector<int>> stateSets = {
      {0, 1, 2}, {0, 1, 128, 255}, {0, 2, 5}, {0, 7, 16, 33}, {0, 1}};
  const std::array edges = {"", "", ":P13,11", "", ":T14,12", ":K13*,14", ""};
  std::mt19937 random(12);
  size_t round = 0;
  for (const auto& [neighbourhood, names] : symmetries) {
    for (const std::string& symmetry : names) {
      const std::vector<int>& used =
          stateSets[neighbourhood == "Moore" && symmetry == "permute" ? 0 : ++round % stateSets.size()];
      expectAsReference(reference::randomTable(neighbourhood, symmetry, used, random), used,
                        edges[round % edges.size()], random);
    }
  }
}

TEST(Table, OneThatFillsEmptySpaceNeedsEdges) {
  std::mt19937 random(2);
  reference::Table table = reference::randomTable("vonNeumann", "rotate4", {0, 1, 2}, random);
  table.lines[0].back() = "2";
  for (const char* edges : {":T40,13", ":P15,40", ":S14"}) expectAsReference(table, {0, 1, 2}, edges, random);
  for (const char* edges : {"", ":T0,9"}) {
    const Error error = errorOf([&] { compileRule("Random" + std::string(edges) + "\n" + table.text()); });
    EXPECT_EQ(error.code(), Error::Code::UnsupportedRule);
    EXPECT_PRED_FORMAT2(IsSubstring, "18:1 ruleFile.faultInRule(Random, ruleFile.fillsEmptySpace)",
                        spelledOut(error));
  }
}

TEST(Table, ATreeIsReadInItsOwnOrder) {
  // The next state is that of the neighbour to the west, which is second on the path.
  const auto board = boardOf(
      "o!",
      "num_states=2\nnum_neighbors=4\nnum_nodes=8\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n");
  board->advance(1000);
  EXPECT_TRUE(worldOf(*board) == (World{{{1000, 0, 0}, 1}}));
}

TEST(Table, HasItsNamesColoursAndIcons) {
  const Automaton rule =
      compileRule(std::string(kDrift) +
                  "@ICONS\nXPM\n/* size */\n\"2 2 2 1\"\n\"A c #FFFFFF\"\n\". c #000000\"\n\"A.\"\n\"..\"\n");
  EXPECT_EQ(spelledOut(rule.states()[1].name), "drifter");
  EXPECT_EQ(spelledOut(rule.states()[2].name), "state.numbered(2)");
  EXPECT_EQ(rule.states()[1].rgb, 0x010203U);
  EXPECT_EQ(rule.states()[1].icon, (std::vector<uint8_t>{1, 2, 3, 255, 1, 2, 3, 0, 1, 2, 3, 0, 1, 2, 3, 0}));
  EXPECT_EQ(rule.states()[2].icon.size(), 16U);

  const Automaton coloured = compileRule("345/2/4\n@RULE 345_2_4\n@COLORS\n0 0 0 200 100 50\n");
  EXPECT_EQ(coloured.states()[2].rgb, 0x643219U);
  EXPECT_TRUE(compileRule(coloured.source()) == coloured);
}

TEST(Table, SavedFilesCarryTheRule) {
  const auto board = boardOf("x = 3, y = 1, rule = Drift:T20,20\nA.B!\n" + std::string(kDrift));
  EXPECT_TRUE(board->notices().empty());
  for (const char* format : {"rle", "macrocell"}) {
    const auto reopened = boardOf(board->save(format));
    EXPECT_TRUE(reopened->rule() == board->rule()) << format;
    EXPECT_TRUE(worldOf(*reopened) == worldOf(*board));
    EXPECT_TRUE(reopened->notices().empty() && reopened->about().comments.empty());
  }
  EXPECT_TRUE(worldOf(*board->copy()) == worldOf(*board));
  EXPECT_EQ(
      boardOf("[code]x = 1, y = 1, rule = Drift\nB!\n" + std::string(kDrift) + "[/code]\nThanks")->get({}),
      2);
}

TEST(Table, AMissingRuleIsAskedForByNameButNeverByPath) {
  const auto missing = [](const std::string& rule) {
    return errorOf([&] { boardOf("x = 1, y = 1, rule = " + rule + "\nB!"); }).missingRule();
  };
  for (const char* name : {"Drift", "B3-S23-sym", "Mapping", "SuperFoo"}) {
    EXPECT_EQ(missing(name + std::string(":T9,9")), name);
    Board board;
    board.load("x = 1, y = 1, rule = " + std::string(name) + "\nB!", "", kDrift);
    EXPECT_EQ(boardOf(board.save("rle"))->rule().text(), name);
  }
  for (const char* rule : {"../Drift", "a\\b", "B9/S", "Life:X"}) EXPECT_EQ(missing(rule), "");
}

TEST(Table, NoFileIsAskedForToCombineBuiltInParts) {
  const auto missing = [](const char* rule) { return errorOf([&] { compileRule(rule); }).missingRule(); };
  for (const char* rule :
       {"LifeHistory+Zombies", "colours+LifeSuper", "WireWorld+Zombies", "B0S2+Zombies:T9"})
    EXPECT_EQ(missing(rule), "") << rule;
  for (const char* name : {"WireWorldHistory", "Life+Drift", "Drift+Colors"}) EXPECT_EQ(missing(name), name);
}

TEST(Table, DamageIsGivenItsLineAndCause) {
  const std::string table = "n_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";
  const std::string tree = "num_states=2\nnum_neighbors=4\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"n_states:257\n", "1:10 ruleFile.fault(ruleFile.stateCount)"},
      {"n_states:3\n0,0,0,0,1,1\n", "2:1 ruleFile.fault(table.missingSettings)"},
      {"n_states:3\nneighborhood:Margolus\n", "2:14 ruleFile.fault(table.unknownNeighbourhood)"},
      {table + "symmetries:rotate8\n",
       "4:12 ruleFile.fault(table.unknownSymmetry(none rotate4 rotate4reflect reflect_horizontal permute))"},
      {table + "0,0,0,1,1\n", "4:1 ruleFile.fault(table.shortTransition(6, 5))"},
      {table + "0,0,0,0,3,1\n", "4:9 ruleFile.fault(ruleFile.noSuchState(3, 2))"},
      {table + "000031\n", "4:5 ruleFile.fault(ruleFile.noSuchState(3, 2))"},
      {table + "0,0,x,0,1,1\n", "4:5 ruleFile.fault(ruleFile.unknownWord(x))"},
      {table + "var a={1,2}\n0,0,0,0,1,a\n", "5:11 ruleFile.fault(table.unboundOutput(a))"},
      {table + "var a={}\n", "4:5 ruleFile.fault(table.emptyVariable)"},
      {tree + "1 0\n", "3:4 ruleFile.fault(tree.childCount(2))"},
      {tree + "1 0 0\n3 0 0\n", "4:3 ruleFile.fault(tree.unknownChild(0, 2))"},
      {tree + "1 0 0\n", "3:6 ruleFile.fault(tree.missingRoot)"},
      {"@RULE Bare\n@COLORS\n", "reason.noTransitions"},
  };
  for (const auto& [text, words] : cases)
    EXPECT_PRED_FORMAT2(IsSubstring, words, spelledOut(errorOf([&file = text] { boardOf("", file); })));
  EXPECT_PRED_FORMAT2(
      IsSubstring, "8:1 ruleFile.faultInRule(X, table.shortTransition(6, 1))",
      spelledOut(errorOf([&] { boardOf("x = 1, y = 1, rule = X\no!\n@RULE X\n@TABLE\n" + table + "1\n"); })));
}

TEST(Table, WhyNamesTheLine) {
  const auto board = boardOf("A.B!", kDrift);
  const auto why = [&](int x) {
    const Explanation cell = board->explain({x, 0, 0});
    return spelledOut(cell.title.value_or(verbatim(""))) + " " + spelledOut(cell.detail);
  };
  EXPECT_EQ(why(1), "verdict.line(9) why.matchingLine(0,1,a,1)");
  EXPECT_EQ(why(2), "verdict.noLine why.unchanged");
}

TEST(Table, WideLinesAreNotExpanded) {
  std::string text = "n_states:256\nneighborhood:Moore\nsymmetries:permute\n";
  for (char name = 'a'; name <= 'h'; ++name) {
    text += std::string("var ") + name + "={";
    for (int state = 0; state < 256; ++state) text += std::to_string(state) + (state < 255 ? "," : "}\n");
  }
  for (int state = 1; state < 255; ++state)
    text += std::to_string(state) + ",a,b,c,d,e,f,g,h," + std::to_string(state + 1) + "\n";
  text += "255,a,a,b,b,c,c,d,d,a\n";
  const auto board = boardOf("A!", text, Algorithm::Auto, kMebibyte);
  board->advance(254);
  EXPECT_EQ(board->get({}), 255);
  EXPECT_EQ(errorCodeOf([&] { boardOf("A!", text, Algorithm::Auto, 50'000); }), "MEMORY_LIMIT");
}

// The ant's highway starts after about 10,000 steps, and moves two cells diagonally every 104.
TEST(Table, LangtonsAntBuildsItsHighway) {
  const auto board = boardOf("B!", "Langton's ant");
  board->advance(12'000);
  const BigInt before = board->population();
  board->advance(104 * 1'000'000);
  EXPECT_EQ(board->population() - before, 12'000'000);
  EXPECT_EQ(compileRule("llrr").text(), "LangtonsAnt_LLRR");
}

TEST(Table, QuadLifeIsLifeInFourColours) {
  const auto board = boardOf("ABC!", "QuadLife");
  board->advance(1);
  EXPECT_TRUE(worldOf(*board) == (World{{{1, -1, 0}, 4}, {{1, 0, 0}, 2}, {{1, 1, 0}, 4}}));
  board->load(".AB$CD$.A!", "QuadLife");
  board->advance(1103);
  EXPECT_EQ(board->population(), 116);
}

TEST(Table, AWireWorldClockHasItsPeriod) {
  EXPECT_EQ(boardOf(".BAC$C3.C$.3C!", "WireWorld")->identify(100).period, 8);
}

// Chaos in many states fills the caches of small squares, which must then give way.
TEST(Table, ALeapFitsWhereSingleStepsDo) {
  const auto spacious = boardOf("", "QuadLife", Algorithm::Tiles);
  spacious->fillRandom({{}, diagonal(255, 2)}, 0.5, 1);
  const std::string start = spacious->save("rle");
  spacious->advance(8);
  for (uint64_t kibibytes = 500; kibibytes < 1000; kibibytes += 100) {
    const auto cramped = boardOf(start, "", Algorithm::HashLife, kibibytes * 1024);
    cramped->advance(8);
    EXPECT_TRUE(cramped->save("rle") == spacious->save("rle")) << kibibytes;
  }
}

}  // namespace
}  // namespace vivarium
