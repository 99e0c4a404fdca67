// What becomes of a pattern, under any rule. It runs a copy, tries a proof whenever the population looks
// regular (separator.hpp, growth.hpp), and then looks back for the first generation from which that held.
//
// Counting the cells of every generation is slow for a large pattern. A fate holds for ever, so before a long
// count it leaps to the end and searches briefly there. If nothing holds then, nothing held earlier.
#pragma once

#include "analysis/growth.hpp"
#include "analysis/simulation.hpp"

namespace vivarium {

struct Fate {
  struct Objects {
    Species species;
    int count = 0;
  };

  // "dies", "settles", "gun", "puffer" or "unknown".
  std::string_view kind = "unknown";
  // Why it is unknown: the "limit" on generations was reached, or the fewer that the "work" on so many cells
  // allows; the pattern's "size" at the start; its "growth"; or too little "memory".
  std::string_view obstacle;
  // From the start until it holds, or until the search gave up.
  int64_t generations = 0;
  // Of a gun or a puffer.
  int period = 0;
  Offset displacement{};
  // What is left; for a gun or a puffer, what it emits in each period.
  std::vector<Objects> objects;
};

class FateFinder {
 public:
  // It gives up after `limit` generations, or sooner on a pattern that is or grows too large.
  FateFinder(const Automaton& rule, std::shared_ptr<Budget> budget, bool startsOdd, int limit);

  // One of these two comes first. `obstacle` is as in Fate, and `time` is how far the search has got.
  void start(TimedCells cells);
  void giveUp(std::string_view obstacle, int64_t time);

  // Returns whether it has finished. It stops between generations, attempts at a proof, and replays.
  bool work(Deadline deadline);
  // How far it has run.
  int64_t progress() const { return std::min<int64_t>(preview_ ? preview_->time : generations(), limit_); }
  const Fate& fate() const { return fate_; }
  // The rule of the objects' cells.
  const Automaton& rule() const { return rule_; }

 private:
  enum class Stage : uint8_t { Running, Previewing, Recording, Dating, Done };

  // The leap to `end`, and then the search from there.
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
  void plan(bool isLastChance);
  void record();
  void proveGrowth();
  void startDating();
  void date();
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

  // Times count from the start. This has the number of cells at each.
  std::vector<int32_t> counts_;
  int64_t cellSteps_ = 0;
  int64_t nextAttempt_ = 0;
  int failures_ = 0;
  // The cost of a generation beyond that of its cells, as last measured; and of all generations so far.
  int64_t blockCost_ = 0;
  int64_t cost_ = 0;
  bool mayPreview_ = true;
  std::unique_ptr<Preview> preview_;

  // The attempt under way. Its record's time 0 is `zero_`.
  TimedCells record_;
  int64_t zero_ = 0;
  int length_ = 0;
  int64_t mostRecorded_ = 0;
  // Whether the population is regular, but the memory limit has shortened the record.
  bool isCutShort_ = false;
  int growthPeriod_ = 0;
  bool isLastChance_ = false;
  Ash ash_;
  std::optional<Growth> growth_;

  // The first time from which the fate holds is from `earliest_` to `latest_`.
  int64_t earliest_ = 0;
  int64_t latest_ = 0;
  bool hasTriedEarliest_ = false;
  // The cells at a time no later than `earliest_`.
  TimedCells known_;
  int64_t knownAt_ = 0;

  Fate fate_;
};

}  // namespace vivarium
