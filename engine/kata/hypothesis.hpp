// What the judge is asked, and the hypotheses that it forms about everything that the question leaves open.
#pragma once

#include <optional>

#include "kata/program.hpp"

namespace vivarium::kata {

// A start, and the generations that a program made of it. The cells are symbols, which a reading gives
// states.
struct Run {
  std::vector<Grid> grids;
  // How many generations lie between each grid and the one before.
  std::vector<int> steps;
  // The start's number, which matters to rules whose background blinks.
  double generation = 0;
};

// A framed grid shows every cell of a rectangle. An open one shows its top and left, but stops at its last
// live cells. A listed one has no frame, and its cells give their own coordinates.
enum class Form : uint8_t { Framed, Open, Listed };

struct Printout {
  std::vector<Run> runs;
  Form form = Form::Framed;
  // Whether the coach chose the starts. Their cells are then states, and their frames are known.
  bool hasGivenStarts = false;
  // Whether generations may have been left out with no title to say so.
  bool mayHaveGaps = false;
};

// A settled reading can show a program wrong, and a possible one can if a known bug reproduces the grids.
// A far-fetched one can only show it right, and only by a pattern that changes into another.
enum class Trust : uint8_t { Settled, Possible, FarFetched };

struct Reading {
  int printout = 0;
  // The state of each symbol, or kUnknown.
  Table states{};
  // The state as which each state is printed. A corpse may look empty, and zombies may all look alike.
  Table shownAs{};
  Trust trust = Trust::Settled;
};

struct Question {
  std::vector<Printout> printouts;
  // The likeliest readings and rules come first. Only hexagons leave a choice of rules.
  std::vector<Reading> readings;
  std::vector<Rule> rules;
  // The edges that the task demands, if it does.
  std::optional<Edges> edges;
  bool namesBugs = true;
};

struct Hypothesis {
  const Printout* printout;
  const Reading* reading;
  const Rule* rule;
  Edges edges;
  // Whether the printed frame follows the cells, so that it shows them all but not where they are.
  bool follows = false;
  // The board, or the window on an infinite one, if it is not the frame of each run's start.
  std::optional<Frame> frame;
  // Whether that frame has a side which is not seen, and is only supposed because no cell goes past it.
  bool isGuessed = false;

  bool isWindow() const { return edges == Edges::Infinite && !follows && printout->form != Form::Listed; }
  Program program(const Flaw& flaw = {}) const { return {*rule, edges, flaw}; }
  // The states of one of the printed grids, given those of the symbols.
  Grid statesOf(const Run& run, size_t index, const Table& states) const {
    return index == 0 && printout->hasGivenStarts ? run.grids[0] : run.grids[index].mapped(states);
  }
};

// Every hypothesis under one reading, with every kind of edge, whichever the task demands.
std::vector<Hypothesis> hypothesesOf(const Question& question, const Reading& reading);

bool keepsOneSize(const Printout& printout);

}  // namespace vivarium::kata
