// Finds by trial the number of threads on which some repeated work is quickest.
//
// More threads can be slower: the machine may be busy, or its cores may be so far apart that passing data
// between them costs more than computing it. So the work alternates between a period on the usual number and
// a short trial on half or twice as many. The usual periods lengthen for as long as the trials lose.
#pragma once

#include "base/deadline.hpp"

namespace vivarium {

class ThreadTuner {
 public:
  // A trial must be long enough to make up for the change itself.
  explicit ThreadTuner(double trialMilliseconds, Clock clock = steadyClock)
      : trialLength_(trialMilliseconds), clock_(clock) {}

  // Gives the number of threads for a piece of work, of the `available` ones that threads::worthUsing gave.
  int begin(int available);
  // Takes note that the piece is over, and of its size in any unit.
  void end(double work);
  // Gives the milliseconds after which the number may change, and so a long piece should end.
  double timeLeft() const { return (isTrial_ ? 1 : usualLength_) * trialLength_ - time_; }

 private:
  static constexpr int kShortestUsual = 4;
  static constexpr int kLongestUsual = 64;

  void endPeriod();

  double trialLength_;
  Clock clock_;
  int most_ = 1 << 30;
  int usualLength_ = kShortestUsual;  // in trials
  double usualPace_ = 0;
  bool isTrial_ = false;
  bool triesMore_ = false;

  // These describe the piece that is under way. `count_` is 0 if there was no choice to make.
  int count_ = 0;
  int usualCount_ = 0;
  double start_ = 0;
  // These add up over a period.
  double time_ = 0;
  double work_ = 0;
};

}  // namespace vivarium
