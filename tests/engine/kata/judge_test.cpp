#include "kata/judge.hpp"

#include <gtest/gtest.h>

#include "kata/probes.hpp"
#include "support/kata.hpp"

namespace vivarium::kata {
namespace {

using Kind = Verdict::Kind;

Kind kindOf(const std::vector<std::string>& pictures, Form form = Form::Framed) {
  return Asked("B3/S23", {pictured(pictures)}, form).verdict().kind;
}

// Generations of a soup in a frame that stays put, as the engine runs them.
Run runOnEngine(const std::string& name, Edges edges, int generations) {
  const Rule rule = ruleCalled(name);
  const Grid start = soupOf(rule, {12, 9, 1}, 0.4, 3);
  BoardEngine engine(name);
  engine.start({rule, edges}, start, 0);
  std::vector<Grid> grids = {start};
  while (generations-- > 0) {
    engine.advance(1);
    grids.push_back(engine.cells(start));
  }
  return runOf(grids);
}

TEST(KataJudge, FindsTheEdgesOfARightProgramAndAnyOneWrongCell) {
  for (const std::string name : {"B3/S23", "B2/S34H+Zombies", "B3/S23+Colours", "B2-a/S12"}) {
    for (const Edges edges : {Edges::Infinite, Edges::Dead, Edges::Wrapped}) {
      const kata::Run run = runOnEngine(name, edges, 4);
      Asked right(name, {run});
      EXPECT_EQ(right.verdict().rightWith, std::vector{edges}) << name;
      for (const Place& at : {Place{0, 0, 0}, Place{5, 4, 0}, Place{11, 3, 0}}) {
        kata::Run spoilt = run;
        spoilt.grids[4].set(at, run.grids[4].at(at) == 0 ? 1 : 0);
        Asked wrong(name, {spoilt});
        const Mistake mistake = mistakeIn(wrong.verdict());
        EXPECT_EQ(mistake.grid, 4U) << name;
        EXPECT_EQ(mistake.cell, at) << name;
      }
    }
  }
}

TEST(KataJudge, HoldsAProgramToTheEdgesOfTheTask) {
  Asked asked("B3/S23", {pictured({".***./...../.....", "..*../..*../....."})});
  asked.question.edges = Edges::Infinite;
  const Verdict verdict = asked.verdict();
  EXPECT_EQ(mistakeIn(verdict).cell, (Place{2, -1, 0}));
  EXPECT_EQ(verdict.rightWith, std::vector{Edges::Dead});
  EXPECT_EQ(bugIn(verdict), Bug::None);
  asked.question.printouts[0].hasGivenStarts = true;
  EXPECT_EQ(bugIn(asked.verdict()), Bug::FixedWindow);
}

TEST(KataJudge, LetsAFrameGrowOrBeCroppedButNothingElse) {
  const std::string block = "......./...**../...**../.......";
  EXPECT_EQ(kindOf({block, "**/**"}), Kind::Right);
  EXPECT_EQ(kindOf({block, "..../.**./.**./...."}), Kind::Right);
  EXPECT_EQ(kindOf({"***/...", ".*./.*./.*."}), Kind::Right);
  EXPECT_EQ(kindOf({block, "....../..**../..**../......"}), Kind::Wrong);
  EXPECT_EQ(kindOf({block, "......../...**.../...**.../........"}), Kind::Wrong);
  EXPECT_EQ(kindOf({block, "......./....**./....**./......."}), Kind::Wrong);
  EXPECT_EQ(kindOf({block, "..../.**./.**./....", "**/**"}), Kind::Wrong);
}

TEST(KataJudge, RunsTheGenerationsThatAreSkipped) {
  kata::Run run = pictured({".*./..*/***", "*.*/.**/.*."});
  run.steps[1] = 40'001;
  EXPECT_EQ(Asked("B3/S23", {run}).verdict().kind, Kind::Right);
  run.steps[1] = 40'002;
  EXPECT_EQ(Asked("B3/S23", {run}).verdict().kind, Kind::Wrong);

  const kata::Run soup = runOnEngine("B3/S23", Edges::Dead, 7);
  Asked untitled("B3/S23", {runOf({soup.grids[0], soup.grids[7]})});
  untitled.question.printouts[0].mayHaveGaps = true;
  EXPECT_EQ(untitled.verdict().gap, 7);
}

TEST(KataJudge, SaysWhenItCannotTell) {
  EXPECT_EQ(kindOf({".../...", ".../..."}), Kind::NothingTested);
  // The glider's next cell below is missing, and so it would be on a board three rows high.
  EXPECT_EQ(kindOf({".*./..*/***", ".../*.*/.**"}, Form::Listed), Kind::HiddenEdges);

  Table inverted = identity();
  std::swap(inverted[0], inverted[1]);
  const auto withUnknownSymbols = [&](const std::vector<std::string>& pictures) {
    Asked asked("B3/S23", {pictured(pictures)});
    asked.question.readings = {{0, identity(), identity(), Trust::Possible},
                               {0, inverted, identity(), Trust::Possible}};
    return asked.verdict().kind;
  };
  EXPECT_EQ(withUnknownSymbols({"***/.../***", "*.*/*.*/*.*"}), Kind::Right);
  EXPECT_EQ(withUnknownSymbols({"...../.**../.**../.....", "...../.**../.**../....."}), Kind::Ambiguous);
  EXPECT_EQ(withUnknownSymbols({"...../.***./.....", "..*../...../..*.."}), Kind::Wrong);
  EXPECT_EQ(withUnknownSymbols({"....../....../.***../....../......", "*...*./....../...*../*...../.*...*"}),
            Kind::Unsettled);
}

TEST(KataJudge, LearnsASymbolFromWhereItFirstAppears) {
  Asked asked("B3/S23+Zombies", {pictured({".../***/...", ".*./3*3/.*.", ".3./2*2/.3."})});
  asked.question.readings[0].states = {0, 1, kUnknown, kUnknown};
  const Verdict verdict = asked.verdict();
  EXPECT_EQ(verdict.kind, Kind::Right);
  EXPECT_EQ(verdict.states, (Table{0, 1, 3, 2}));
}

}  // namespace
}  // namespace vivarium::kata
