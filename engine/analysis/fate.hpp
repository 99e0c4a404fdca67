// Finds what becomes of a pattern, under any rule. The search runs a copy, and tries a proof whenever the
// population looks regular (separator.hpp, growth.hpp). It then finds the onset: the first generation from
// which the proved fate held.
//
// Counting the cells of every generation is slow for a large pattern. So a long count is preceded by a
// preview, which leaps to the end and searches briefly there. A fate holds for ever, so if none holds at the
// end, none held earlier.
#pragma once

#include "analysis/growth.hpp"
#include "analysis/simulation.hpp"

namespace vivarium {

struct Fate {
  struct Objects {
    Species species;
    int count = 0;
  };

  // The kind is "dies", "settles", "gun", "puffer" or "unknown".
  std::string_view kind = "unknown";
  // For an unknown fate, this says what stopped the search: the "limit" on generations, the "work" allowed
  // for so many cells, the pattern's "size" at the start, its "growth", or too little "memory".
  std::string_view obstacle;
  // This counts from the start until the fate first holds, or until the search gave up.
  int64_t generations = 0;
  // Only a gun or a puffer has a period and a displacement.
  int period = 0;
  Offset displacement{};
  // These are the objects that are left or, for a gun or a puffer, those that it emits in each period.
  std::vector<Objects> objects;
};

class FateFinder {
 public:
  // The search gives up after `limit` generations, or sooner on a pattern that is or grows too large.
  FateFinder(const Automaton& rule, std::shared_ptr<Budget> budget, bool startsOdd, int limit);

  // Call one of these two before `work`. `obstacle` is as in Fate, and `time` is how far the search has got.
  void start(TimedCells cells);
  void giveUp(std::string_view obstacle, int64_t time);

  // Returns whether the search has finished. The deadline is checked between generations, proofs and replays.
  bool work(Deadline deadline);
  // Counts the generations run so far.
  int64_t progress() const { return std::min<int64_t>(preview_ ? preview_->time : generations(), limit_); }
  const Fate& fate() const { return fate_; }
  const Automaton& rule() const { return rule_; }

 private:
  enum class Stage : uint8_t { Running, Previewing, Recording, FindingOnset, Done };

  // A preview first leaps to the time `end`, and then runs a short search of its own from there.
  struct Preview {
    int64_t time;
    int64_t nextCount;
    int64_t end;
    std::optional<Simulation> leap;
    std::unique_ptr<FateFinder> search;
  };

  int64_t generations() const { return static_cast<int64_t>(counts_.size()) - 1; }
  int64_t mostCells() const;
  int64_t mostWork() const;
  bool hasGrownTo(int64_t count) const { return count > counts_.back() + counts_.back() / 32; }
  void chargeLists(int64_t moreCells = 0);
  void startPreview();
  void preview(Deadline deadline);
  void step();
  void run();
  void planAttempt(bool isLastChance);
  void record();
  void proveGrowth();
  void startOnsetSearch();
  void narrowOnset();
  bool heldAt(int64_t time, CellSpan cells);
  void finish();
  bool isOdd(int64_t time) const { return startsOdd_ != (time % 2 == 1); }
  TimedCells cellsAfter(CellSpan cells, int64_t from, int64_t to);

  Automaton rule_;
  std::shared_ptr<Budget> budget_;
  Charge lists_{*budget_};
  Simulation simulation_{rule_, budget_};
  Separator separator_{rule_, budget_};
  int limit_;
  bool startsOdd_;
  Stage stage_ = Stage::Done;

  // This has the number of cells at each time. Times are generations since the start.
  std::vector<int32_t> counts_;
  int64_t cellSteps_ = 0;
  int64_t nextAttempt_ = 0;
  int failures_ = 0;
  // These are the cost of a generation's blocks, as last measured, and the cost of all generations so far.
  int64_t blockCost_ = 0;
  int64_t cost_ = 0;
  bool mayPreview_ = true;
  std::unique_ptr<Preview> preview_;

  // These describe the attempt at a proof that is under way. Time 0 of its record is the time `zero_`.
  TimedCells record_;
  int64_t zero_ = 0;
  int length_ = 0;
  int64_t mostRecorded_ = 0;
  // This is true if the population is regular, but the memory limit has shortened the record.
  bool isCutShort_ = false;
  int growthPeriod_ = 0;
  bool isLastChance_ = false;
  Ash ash_;
  std::optional<Growth> growth_;

  // The onset is known to lie between these two times, inclusive.
  int64_t earliest_ = 0;
  int64_t latest_ = 0;
  bool hasTriedEarliest_ = false;
  // These are the cells at the time `knownAt_`, which is no later than `earliest_`.
  TimedCells known_;
  int64_t knownAt_ = 0;

  Fate fate_;
};

}  // namespace vivarium
