// Decides, from measured times alone, when HashLife gets a turn. All times are in milliseconds.
//
// Tiles are predictable: a generation costs about what the last one did. HashLife is not: it starts
// slowly and may then gain without limit, so the only way to know is to try it. It runs in trials,
// each half as long again as the last. A trial that beats the tiles' pace earns another at once. One that
// loses adds to the time lost, and no trial starts that could take that above a small share of the run,
// which bounds what a wrong guess costs.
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

  // What tiles would cost from here.
  struct TileCosts {
    double perGeneration = 0;
    double switching = 0;  // to load them, or to write them back and load them again
  };

  // How long HashLife may run now; 0 if it is the tiles' turn.
  double hashLifeTime(double generationsLeft, const TileCosts& costs);
  // Likewise when tiles are out of the question.
  double startTrial();
  // How long tiles should run before asking again.
  double tileTime() const;
  bool isInTrial() const { return inTrial_; }
  // The length of the current trial.
  double trialLength() const { return trialLength_; }
  // Leaps may double for as long as each takes less than this.
  double leapTime() const;
  // Whether HashLife leads by so much that measuring the tiles again would change nothing.
  bool isFarAhead(const TileCosts& costs) const { return lead_ > 4 * (trialLength_ + costs.switching); }

  void ranTiles(double time, double generations);
  // Returns whether the trial is over, in which case `review` must follow.
  bool ranHashLife(double time, double generations);
  // `leapCanWin`: a leap is under way that has taken less time than tiles would.
  void review(const TileCosts& costs, bool leapCanWin = false);

  // HashLife ran out of memory: it has lost this trial, and a long one besides.
  void hashLifeRanOut();
  // The pattern is small or sparse, so a slow start is to be expected and is forgiven.
  void expectOrder(const TileCosts& costs);
  // The pattern is dense and irregular. Trials would be wasted until it has had `settling` generations.
  void expectChaos(double settling) { settlingLeft_ = settling; }
  // The pattern was changed from outside, so old wins say little.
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
  std::optional<double> settlingLeft_;  // of a chaotic pattern
  double trialTime_ = 0;
  double trialGenerations_ = 0;
};

}  // namespace vivarium
