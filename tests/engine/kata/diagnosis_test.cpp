#include "kata/diagnosis.hpp"

#include <gtest/gtest.h>

#include "kata/probes.hpp"
#include "support/kata.hpp"

namespace vivarium::kata {
namespace {

// The diagnosis of a program that is run on the probes, as `check --call` does. It points at a rule that is
// gone.
std::optional<Program> measure(const std::string& name, const Program& program) {
  std::vector<Run> runs;
  for (const Grid& probe : probesOf(*program.rule)) runs.push_back(runOf(program, probe, 2));
  Asked asked(name, runs);
  asked.question.printouts[0].hasGivenStarts = true;
  const Verdict verdict = asked.verdict();
  EXPECT_EQ(verdict.kind, Verdict::Kind::Wrong) << name;
  return verdict.diagnosis;
}

TEST(KataDiagnosis, AMeasurementNamesEachBugUnderEachRule) {
  for (const std::string& name : twelveRules()) {
    const Rule rule = ruleCalled(name);
    std::vector<Flaw> flaws;
    if (!rule.zombies && !rule.colours) {
      flaws = {{Bug::CountsItself},      {Bug::Unchanged},     {Bug::InPlace},       {Bug::SharedBuffer},
               {Bug::SharedRows, 0b010}, {Bug::CountNotReset}, {Bug::SwappedAxes},   {Bug::FrozenBorder},
               {Bug::NegativeIndex, 3},  {Bug::SkipsFirst, 1}, {Bug::SkipsFirst, 3}, {Bug::SpillsOver}};
    }
    if (rule.zombies) flaws.insert(flaws.end(), {{Bug::MortalZombies}, {Bug::ForgetsCorpses}});
    if (rule.colours) flaws.insert(flaws.end(), {{Bug::RecoloursSurvivors}, {Bug::NeverNeutral}});
    for (const Flaw& flaw : flaws) {
      const Program found = measure(name, {rule, Edges::Dead, flaw}).value_or(Program(rule, Edges::Dead));
      EXPECT_EQ(found.flaw.bug, flaw.bug) << name;
      EXPECT_EQ(found.flaw.axes, flaw.axes) << name;
    }
  }
}

TEST(KataDiagnosis, AMeasurementReadsOffEachCountAndEachNeighbour) {
  for (const std::string name : {"B3/S23", "3D4/4"}) {
    const Rule rule = ruleCalled(name);
    const Program right(rule, Edges::Wrapped);
    for (int which = 1; which < rule.neighbourCount(); which += rule.dimensions() == 3 ? 12 : 1) {
      Program program = right;
      program.counts.survival ^= uint64_t{1} << (which + 1);
      EXPECT_EQ(measure(name, program).value_or(right).counts, program.counts) << name << which;
      for (const int weight : {0, 2}) {
        program = right;
        program.weights[which] = weight;
        const Program found = measure(name, program).value_or(right);
        EXPECT_EQ(found.weights, program.weights) << name << which;
        EXPECT_EQ(found.flaw.bug, weight == 0 ? Bug::MissingNeighbours : Bug::CountsTwice);
      }
    }
  }
}

TEST(KataDiagnosis, AMeasurementFindsOtherCountsAndOtherNeighboursAtOnce) {
  const Rule rule = ruleCalled("B3/S23");
  Program program(rule, Edges::Dead);
  program.weights[7] = 0;
  program.counts.survival = 0b11100;
  const Program found = measure("B3/S23", program).value_or(Program(rule, Edges::Dead));
  EXPECT_EQ(found.weights, program.weights);
  EXPECT_EQ(found.counts, program.counts);
}

TEST(KataDiagnosis, NamesNoBugWhileAnotherFitsAndGivesAStartThatTellsThemApart) {
  const Rule rule = ruleCalled("B3/S23");
  Program survivesWithTwo(rule, Edges::Dead, {Bug::OtherCounts});
  survivesWithTwo.counts.survival = 0b100;
  Program looksUpAndLeft(rule, Edges::Dead, {Bug::MissingNeighbours});
  looksUpAndLeft.weights = {1, 1, 0, 1, 0, 0, 0, 0};
  const Grid glider = drawn("....../..*.../...*../.***../....../......");
  const Grid example = drawn("......../....*.../...**.../........");
  const std::vector<std::pair<Program, Grid>> programs = {
      {{rule, Edges::Dead, {Bug::SharedRows, 0b010}}, glider},
      {{rule, Edges::Dead, {Bug::Unchanged}}, glider},
      {survivesWithTwo, example},
      {looksUpAndLeft, example}};
  for (const auto& [program, start] : programs) {
    Asked first("B3/S23", {runOf(program, start, 2)});
    const Verdict unsure = first.verdict();
    EXPECT_EQ(unsure.kind, Verdict::Kind::Wrong);
    EXPECT_EQ(bugIn(unsure), Bug::None);
    Asked second("B3/S23", {runOf(program, unsure.startToTry.value_or(start), 2)});
    EXPECT_EQ(bugIn(second.verdict()), program.flaw.bug);
  }
}

TEST(KataDiagnosis, OneWrongCellIsNoBug) {
  Asked asked("B3/S23", {pictured({"...../.***./.....", "..*../...../..*.."})});
  const Verdict verdict = asked.verdict();
  EXPECT_EQ(mistakeIn(verdict).cell, (Place{2, 1, 0}));
  EXPECT_FALSE(verdict.diagnosis || verdict.startToTry);
}

}  // namespace
}  // namespace vivarium::kata
