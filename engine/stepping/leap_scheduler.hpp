// Decides how far each of HashLife's leaps goes.
#pragma once

#include "hashlife/hashlife.hpp"

namespace vivarium {

class LeapScheduler {
 public:
  struct Leap {
    Pattern pattern;
    BigInt generations;
  };

  explicit LeapScheduler(const AnyKernel& kernel) : kernel_(kernel) {}

  // Goes some of the `left` generations, or nowhere if the deadline comes first. Leaps double for as
  // long as each takes less than `longestTime`.
  std::optional<Leap> leap(const Pattern& pattern, const BigInt& left, bool oddGeneration, Deadline deadline,
                           double longestTime);
  // Whether a leap is under way that has so far taken less than this for each of its generations.
  bool isQuickerThan(double timePerGeneration) const;
  // Skips the shortest leaps of a long run. Each of them would be a pass over the whole of a large pattern.
  void startLong(const BigInt& left);
  // Lets go of an unfinished leap.
  void abandon();
  // The same, and goes back to short leaps.
  void restart();
  // Frees what a collection cannot.
  void dropCaches() { hashLife_.reset(); }

 private:
  // The leap that takes a block as far as the kernel can.
  int shortestFullLeap() const { return kernel_.shape().blockLevel() - 2; }

  const AnyKernel& kernel_;
  std::unique_ptr<HashLife> hashLife_;
  int longestLeap_ = shortestFullLeap();
  // Of the leap under way.
  int exponent_ = 0;
  double leapTime_ = 0;
};

}  // namespace vivarium
