// The fixture of tests in which even the least work is shared among threads. The parameter is their number.
#pragma once

#include <gtest/gtest.h>

#include "base/threads.hpp"

namespace vivarium {

class Sharing : public testing::TestWithParam<int> {
 protected:
  void SetUp() override { threads::sharesAllWork = true; }
  void TearDown() override { threads::sharesAllWork = false; }
};

inline auto threadCounts() { return testing::Values(1, 2, 3, 16); }

}  // namespace vivarium
