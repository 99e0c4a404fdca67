// Decides, from measured times alone, when HashLife gets a turn. All times are in milliseconds.
//
// Tiles are predictable: a generation costs about what the last one did. HashLife is not: it starts slowly
// and may then gain without limit, so the only way to know is to try it. It runs in trials, each half as long
// again as the last. A trial that beats the tiles' pace earns another at once. A slower trial adds to the
// time lost. No trial starts if it could take that loss above a small share of the run, which bounds the cost
// of a wrong guess.
//
// HashLife is at its best in long leaps, which show nothing until they end. So it may risk its lead, the
// time that it has saved so far, on a leap that outlasts a trial.
#pragma once

#include <optional>

namespace vivarium {

class Chooser {
 public:
  // Below this many generations, HashLife has no time to make up for a slow start.
  static constexpr double kLongRun = 4096;

  // The time that tiles would take on the pattern as it is now.
  struct TileCosts {
    double perGeneration = 0;
    double switching = 0;  // to load them, or to write them back and load them again
  };

  // Gives the time for which HashLife may run now, or 0 if it is the tiles' turn.
  double hashLifeTime(double generationsLeft, const TileCosts& costs);
  // Starts or continues a trial whatever it may cost, and gives the time that is left in it.
  double startTrial();
  // Gives the time for which tiles should run before the caller asks again.
  double tileTime() const;
  bool isInTrial() const { return inTrial_; }
  double trialLength() const { return trialLength_; }
  // Leaps may double for as long as each takes less than this.
  double leapTime() const;
  // Returns whether HashLife leads by so much that measuring the tiles again would change nothing.
  bool isFarAhead(const TileCosts& costs) const { return lead_ > 4 * (trialLength_ + costs.switching); }

  void ranTiles(double time, double generations);
  // Returns whether the trial is over, in which case `review` must follow.
  bool ranHashLife(double time, double generations);
  // Decides whether another trial follows. `leapCanWin` says that an unfinished leap may yet beat the tiles.
  void review(const TileCosts& costs, bool leapCanWin = false);

  // Ends the trial, and adds a large penalty to the time lost, so that HashLife is not tried again soon.
  void hashLifeRanOut();
  // Allows HashLife a slow start, for a pattern that is small, sparse or repetitive.
  void expectOrder(const TileCosts& costs);
  // Keeps trials rare for `settling` generations, for a pattern that is dense and irregular.
  void expectChaos(double settling) { settlingLeft_ = settling; }
  // Forgets most of what earlier trials showed, because the pattern has been edited.
  void patternChanged();

 private:
  static constexpr double kFirstTrial = 2;

  double spent_ = 0;
  double lostTime_ = 0;
  double lead_ = 0;
  double warmUpLeft_ = 0;  // HashLife counts as promising for this much more of its time
  double trialLength_ = kFirstTrial;
  bool inTrial_ = false;
  bool isPromising_ = false;
  std::optional<double> settlingLeft_;  // generations until a chaotic pattern is likely to have settled
  double trialTime_ = 0;
  double trialGenerations_ = 0;
};

}  // namespace vivarium
