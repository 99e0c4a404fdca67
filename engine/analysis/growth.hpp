// The proof that a pattern is a gun or a puffer.
//
// Whatever is not a free object can spread no faster than light, so for one period it stays in a box, the
// core. Around the core lies a shell, too thick for anything to cross in one period. If core and shell come
// back the same, in place or moved, and nothing outside the core ever enters it, they repeat for ever. Each
// object that has just left the core then starts an endless stream, and the proof ends by showing that no
// stream meets another stream, or any other object.
#pragma once

#include "analysis/separator.hpp"

namespace vivarium {

class Growth {
 public:
  // `before` has the cells at the ash's time 0, which is `age` generations from the start, and `after` has
  // them `period` generations later.
  static std::optional<Growth> prove(const Automaton& rule, const Ash& ash, CellSpan before, CellSpan after,
                                     int period, int64_t age);

  int period() const { return period_; }
  Place step() const { return step_; }
  // Gives one object of each stream.
  const std::vector<const Body*>& emitted() const { return emitted_; }

  // Returns whether the pattern was already growing in this way at a `time` before 0, when it had `cells`.
  // `later` has its cells a whole number of periods after `time`, within the first period from time 0.
  bool heldAt(int64_t time, CellSpan cells, CellSpan later) const;

 private:
  Growth(int period, Place step, int64_t age) : period_(period), step_(step), age_(age) {}

  bool findStreams(const Ash& ash, const Track& core, const Track& shell);
  void findOthers(const Ash& ash, const Track& core);
  TimedCells streamsAt(int64_t time, const TimedCells* within) const;

  int period_;
  Place step_;
  int64_t age_;
  std::vector<const Body*> emitted_;
  // These are the objects outside the core that are in no stream.
  std::vector<const Body*> others_;
};

}  // namespace vivarium
