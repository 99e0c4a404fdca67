#include "kata/program.hpp"

#include <gtest/gtest.h>

#include "kata/probes.hpp"
#include "support/kata.hpp"

namespace vivarium::kata {
namespace {

TEST(KataProgram, WithNoBugGivesWhatTheEngineGives) {
  for (const std::string& name : twelveRules()) {
    const Rule rule = ruleCalled(name);
    for (const Edges edges : {Edges::Infinite, Edges::Dead, Edges::Wrapped}) {
      if (edges != Edges::Infinite && rule.dimensions() == 3) continue;
      const Program program(rule, edges);
      const Grid start = soupOf(rule, {9, 7, 1 + 3 * rule.reach[2]}, rule.dimensions() == 3 ? 0.2 : 0.4, 5);
      BoardEngine engine(name);
      engine.start(program, start, 0);
      engine.advance(3);
      const Grid end = runOf(program, start, 3).grids.back();
      EXPECT_FALSE(end.bounds().isEmpty()) << name;
      EXPECT_EQ(end.reframed(end.bounds()), engine.cells(std::nullopt)) << name;
    }
  }
}

// Each result was worked out from the bug's description, for a board with dead edges.
TEST(KataProgram, EachBugDoesWhatItsNameSays) {
  const struct {
    const char* rule;
    Flaw flaw;
    const char* start;
    const char* next;
  } examples[] = {
      {"B3/S23", {Bug::CountsItself}, "**../**../...*/...*", "..../..*./..**/...*"},
      {"B3/S23", {Bug::Unchanged}, "***/.../..*", "***/.../..*"},
      {"B3/S23", {Bug::InPlace}, ".../***/...", ".**/*.*/..."},
      {"B3/S23", {Bug::SharedBuffer}, ".../***/...", ".*./.*./.*."},
      {"B3/S23", {Bug::SharedRows, 0b010}, "..../..../***.", ".*../.*../.*.."},
      {"B3/S23",
       {Bug::CountNotReset},
       "......../..*...../...*..../.***..../........",
       "...*****/*......./......../......../........"},
      {"B3/S23", {Bug::SwappedAxes}, "..../***./....", ".../***/.../..."},
      {"B3/S23", {Bug::FrozenBorder}, ".../***/...", ".../***/..."},
      {"B3/S23", {Bug::NegativeIndex, 0b001}, "...*/...*/...*", "..../*.**/...."},
      {"B3/S23", {Bug::SkipsFirst, 0b010}, "***/.../...", ".../.../..."},
      {"B3/S23", {Bug::SpillsOver}, "...*/...*/...*/....", "..../..**/*.../...."},
      {"B3/S23+Zombies", {Bug::MortalZombies}, "3../.../...", "2../.../..."},
      {"B3/S23+Zombies", {Bug::ForgetsCorpses}, "2../.../..*", ".../.../..2"},
      {"B3/S23+Colours", {Bug::RecoloursSurvivors}, ".../323/...", ".3./.3./.3."},
      {"B3/S23+Colours", {Bug::NeverNeutral}, ".../234/...", ".4./.3./.4."},
  };
  for (const auto& [name, flaw, start, next] : examples) {
    const Rule rule = ruleCalled(name);
    EXPECT_EQ(step({rule, Edges::Dead, flaw}, drawn(start)), drawn(next)) << static_cast<int>(flaw.bug);
  }
}

}  // namespace
}  // namespace vivarium::kata
