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

  // Runs some of the `left` generations, or none if the deadline comes first. Leaps double for as long as
  // each takes less than `longestTime`.
  std::optional<Leap> leap(const Pattern& pattern, const BigInt& left, bool oddGeneration, Deadline deadline,
                           double longestTime);
  // Returns whether a leap is unfinished, and has so far taken less than this time for each generation.
  bool isQuickerThan(double timePerGeneration) const;
  // Skips the shortest leaps of a long run. Each of them would be a pass over the whole of a large pattern.
  void startLong(const BigInt& left);
  // Releases the nodes of an unfinished leap.
  void abandon();
  // Abandons any unfinished leap, and goes back to short leaps.
  void restart();
  // Frees HashLife's own tables, which a garbage collection does not.
  void dropCaches() { hashLife_.reset(); }

 private:
  // Gives the exponent of the leap that takes a block as far as the kernel can in one call.
  int shortestFullLeap() const { return kernel_.shape().blockLevel() - 2; }

  const AnyKernel& kernel_;
  std::unique_ptr<HashLife> hashLife_;
  int longestLeap_ = shortestFullLeap();
  // These two describe the leap that is under way.
  int exponent_ = 0;
  double leapTime_ = 0;
};

}  // namespace vivarium
