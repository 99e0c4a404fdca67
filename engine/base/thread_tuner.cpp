#include "base/thread_tuner.hpp"

#include <algorithm>
#include <utility>

#include "base/threads.hpp"

namespace vivarium {

int ThreadTuner::begin(int available) {
  count_ = 0;
  if (!threads::kExist || available == 1 || threads::sharesAllWork) return available;
  count_ = usualCount_ = std::min(available, most_);
  if (isTrial_) {
    const bool takesMore = usualCount_ == 1 || (triesMore_ && usualCount_ < available);
    count_ = takesMore ? std::min(2 * usualCount_, available) : (usualCount_ + 1) / 2;
  }
  start_ = clock_();
  return count_;
}

void ThreadTuner::end(double work) {
  if (!threads::kExist || count_ == 0) return;
  time_ += clock_() - start_;
  work_ += work;
  if (timeLeft() <= 0) endPeriod();
  count_ = 0;
}

void ThreadTuner::endPeriod() {
  const double pace = std::exchange(time_, 0) / std::max(std::exchange(work_, 0), 1.0);
  isTrial_ = !isTrial_;
  if (isTrial_) {
    usualPace_ = pace;
    return;
  }
  // The pace varies by itself, so fewer threads must win clearly.
  if (pace < (count_ < usualCount_ ? 0.9 : 1.0) * usualPace_) {
    most_ = count_;
    triesMore_ = count_ > usualCount_;
    usualLength_ = kShortestUsual;
  } else {
    triesMore_ = !triesMore_;
    usualLength_ = std::min(2 * usualLength_, kLongestUsual);
  }
}

}  // namespace vivarium
