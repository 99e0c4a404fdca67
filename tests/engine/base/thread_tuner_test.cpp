// The tuner on simulated machines, whose time for a piece of work depends only on the number of threads.
#include "base/thread_tuner.hpp"

#include <gtest/gtest.h>

namespace vivarium {
namespace {

double simulatedTime = 0;

// Gives the mean time of a piece, when each thread adds `overhead` to a time of 0.1 that the threads divide.
double meanTime(ThreadTuner& tuner, int available, double overhead) {
  constexpr int kPieces = 100'000;
  const double start = simulatedTime;
  for (int piece = 0; piece < kPieces; ++piece) {
    const int count = tuner.begin(available);
    simulatedTime += 0.1 / count + overhead * (count - 1);
    tuner.end(1);
  }
  return (simulatedTime - start) / kPieces;
}

TEST(ThreadTuner, ComesCloseToTheBestNumberAndFollowsAChange) {
  ThreadTuner tuner(1, [] { return simulatedTime; });
  EXPECT_LT(meanTime(tuner, 16, 0), 1.05 * 0.1 / 16);
  EXPECT_LT(meanTime(tuner, 16, 0.2), 1.05 * 0.1);
  EXPECT_LT(meanTime(tuner, 16, 0.006), 1.05 * (0.1 / 4 + 0.018));
  EXPECT_LT(meanTime(tuner, 16, 0), 1.15 * 0.1 / 16);
}

}  // namespace
}  // namespace vivarium
