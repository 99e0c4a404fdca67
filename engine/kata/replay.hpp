// Runs a program from each printed start, under one hypothesis, and compares its grids with the printed ones.
#pragma once

#include <cstddef>

#include "kata/frames.hpp"
#include "kata/world.hpp"

namespace vivarium::kata {

// A printed grid that the program does not give. The grids here hold states, and stand where they are on the
// board.
struct Mismatch {
  // The grid's index in its run.
  size_t grid = 0;
  // Whether the frame has changed in a way that it should not have.
  bool isFrame = false;
  // False if the frame follows the cells, and might as well stand somewhere else.
  bool isPlaced = true;
  // The generation just before, and the grid that was printed before.
  Grid before;
  Grid previous;
  // If the step was given up, `expected` is empty and `cells` holds only the first that are wrong.
  Grid expected;
  Grid got;
  std::vector<Place> cells;
};

class Replay {
 public:
  static constexpr size_t kNoLimit = SIZE_MAX;

  Replay(const Hypothesis& hypothesis, Program program, Resources& resources);

  // The first mismatch of a run. A step is given up once more than `tolerance` of its cells are wrong.
  std::optional<Mismatch> check(const Run& run, size_t tolerance = 0);
  // The first mismatch of any run.
  std::optional<Mismatch> checkAll();
  // How many generations after the one before this mismatch its grid does appear, or 0 if not within `most`.
  int gapBefore(const Mismatch& mismatch, const Run& run, int most);

  // The state of each symbol, including those that were learnt on the way.
  Table states;
  // Unless this is true, a mismatch says only in which grid it is, which is quicker.
  bool describes = false;
  // While this is true, one wrong cell is let pass, and the run goes on from the grid as it was printed.
  bool forgivesOneCell = false;
  // How many printed grids have matched so far.
  int matches = 0;

 private:
  World worldFor(const Grid& start, const Run& run);
  Mismatch advance(World& world, const Grid& symbols, const Grid& previous, size_t tolerance);
  Mismatch compare(const Grid& symbols, const Grid& board, const Grid& previous);
  void learnSymbols(const Grid& symbols, const Place& corner, const Grid& expected);

  const Hypothesis& hypothesis_;
  Program program_;
  Resources& resources_;
  FrameHabits habits_;
};

}  // namespace vivarium::kata
