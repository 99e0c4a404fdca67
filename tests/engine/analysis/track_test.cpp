// Moving boxes must meet, or cross paths, exactly when their geometry says so.
#include <gtest/gtest.h>
#include <cmath>

#include "analysis/track.hpp"

namespace vivarium {
namespace {

TEST(Track, MeetsOnlyWhatLiesInItsWay) {
  const Track block = {{10, 10, 0}, {12, 12, 0}};
  const Track glider = {{0, 0, 0}, {2, 2, 0}, {0.25, 0.25, 0}};
  EXPECT_EQ(firstContact(glider, block), 32);
  EXPECT_EQ(firstContact(glider.after(100, {}), block), INFINITY);

  // This box gets to the crossing some 200 generations after the glider has left.
  const Track late = {{70, 10, 0}, {72, 12, 0}, {-0.25, 0, 0}};
  EXPECT_EQ(firstContact(glider, late), INFINITY);
  EXPECT_TRUE(pathsCross(late, glider, {}, 0));
  EXPECT_FALSE(pathsCross(glider, late, {}, 100));
  EXPECT_TRUE(pathsCross(glider, late, {}, 300));
}

}  // namespace
}  // namespace vivarium
