// Frames that follow their cells: where each one stands, and whether they change in a way that makes sense.
#pragma once

#include <optional>

#include "kata/hypothesis.hpp"

namespace vivarium::kata {

struct Placement {
  Place corner;
  // False if another place fits as well.
  bool isUnique;
};

// Where a printed grid stands if it is to share the most cells with the expected one. Both hold states.
Placement place(const Grid& printed, const Grid& expected, const Frame& frameBefore, const Rule& rule);

// A frame may grow round the cells, be cropped to them with a constant margin, or reach from the origin to
// the furthest of them. It must keep to one of these habits, though its layers may have another than its
// rows.
class FrameHabits {
 public:
  FrameHabits(const Rule* rule, Form form) : rule_(rule), form_(form) {}

  // Whether some habit accounts for this change of frame and for all those before it.
  bool admits(const Grid& before, const Grid& now, bool isFirstStep);

 private:
  // How far out each side of a frame lies: left, right, top, bottom. The front and back are given twice.
  using Sides = std::array<int, 4>;
  // A frame is drawn round the living or round corpses too, either as they are or as they were. The last is
  // the habit of programs that print the box in which they looked for births.
  using Contents = std::array<std::optional<Sides>, 4>;

  struct Habits {
    bool grows = true;
    bool startsAtOrigin = true;
    std::array<bool, 4> crops = {true, true, true, true};
    std::array<std::optional<Sides>, 4> margins;

    bool keepTo(const Sides& before, const Sides& now, const Contents& contents, bool isFirstStep);
  };

  const Rule* rule_;
  Form form_;
  Habits flat_;
  Habits deep_;
};

}  // namespace vivarium::kata
