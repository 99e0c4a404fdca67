// Splits a pattern into objects, from a record of a few generations, and tells whether they go on for ever.
//
// An object is a smallest group of islands that repeats alone as it does in the record. Objects that are near
// enough to affect each other go on for ever if they move together and the record covers their joint period,
// since each cell then only ever sees what it has seen in the record. Any others may interact.
#pragma once

#include <optional>
#include <string>

#include "analysis/islands.hpp"
#include "analysis/simulation.hpp"
#include "analysis/track.hpp"
#include "base/memo.hpp"

namespace vivarium {

// A species is what all the objects with one apgcode have in common.
struct Species {
  // The code is empty for an object that is all corpses.
  std::string apgcode;
  int period = 0;
  // These two describe the first object of the species that was seen, at an even generation.
  Offset displacement{};
  TimedCells cells;
};

// A body is one or more islands, and the way in which they repeat throughout a record.
struct Body {
  TimedCells cells;
  // The period is 0 if the cells do not repeat.
  int period = 0;
  Place step = 0;
  // The track holds every cell that the body can affect, in every phase.
  Track track;
  uint32_t species = 0;
  bool mayInteract = false;

  // Appends the cells that the body would have at `time` if left alone, moved by `shift` and given time 0.
  void listAt(int64_t time, Place shift, TimedCells& list) const;
};

struct Ash {
  std::vector<Body> objects;
  // These are the cells at time 0 that are in no object.
  TimedCells active;
  // This is the first time at which objects of different velocities come near each other.
  double firstContact = INFINITY;
  bool needsLongerRecord = false;

  bool isSettled() const { return !needsLongerRecord && firstContact == INFINITY; }
};

class Separator {
 public:
  // At a cell that is in no object, `separate` either gives up or lists the cell. GiveUpEarly also stops at
  // the first contact between objects that it finds, which need not be the earliest.
  enum class Active : uint8_t { GiveUpEarly, GiveUp, List };

  Separator(const Automaton& rule, const std::shared_ptr<Budget>& budget);

  // Gives the number of generations to record before time 0, for a record that ends at time `length`.
  static int leadFor(int length) { return length / 3; }
  // Time 0 of the record must be an even generation.
  Ash separate(CellSpan record, int length, Active active);

  const Species& species(uint32_t number) const { return species_[number]; }
  uint32_t speciesCount() const { return species_.size(); }
  // Counts the shapes whose verdicts are remembered.
  uint32_t shapeCount() const { return verdicts_.size(); }

 private:
  // The result of running a body alone. If it repeats, `time` is 0 and it has a species. Otherwise this gives
  // the time and place at which it first differs from the record.
  struct Verdict {
    uint32_t species = 0;
    int32_t time = 0;
    Place fromFirstCell = 0;
  };
  // A partition of a group gives each island the number of its part, which is one of that part's islands.
  using Parts = std::vector<uint32_t>;

  Body bodyOf(TimedCells cells) const;
  void findPeriod(Body& body) const;
  Verdict verdictOn(const Body& body);
  Verdict runAlone(const Body& body);
  uint32_t speciesOf(const Body& body);

  void regroup(std::vector<Body>& islands, size_t first, Ash& ash);
  Body bodyOf(std::span<const Body> group, const Parts& parts, uint32_t part) const;
  std::vector<uint32_t> partsThatSupport(std::span<const Body> group, const Parts& parts, uint32_t part);
  int joinParts(std::span<const Body> group, Parts& parts, int& choicesLeft);
  void findContacts(Ash& ash, Active active) const;

  Automaton rule_;
  Packing packing_;
  IslandFinder islandFinder_;
  Simulation alone_;
  Memo<4, Verdict> verdicts_;
  std::vector<Species> species_;
  int length_ = 0;
};

}  // namespace vivarium
