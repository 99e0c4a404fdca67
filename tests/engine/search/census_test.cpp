// A census of known soups must count their known objects.
#include <gtest/gtest.h>
#include <map>

#include "rules/compile.hpp"
#include "search/census.hpp"

namespace vivarium {
namespace {

TEST(Census, CountsTheObjectsOfKnownSoups) {
  const SoupCounts counts = Census(life()).search("vivarium", 0, 31, Deadline::never());
  EXPECT_EQ(counts.soups, 31U);
  EXPECT_TRUE(counts.unsettled.empty());
  const auto pulsars =
      std::find_if(counts.objects.begin(), counts.objects.end(),
                   [](const SoupCounts::Objects& objects) { return objects.apgcode.starts_with("xp3_"); });
  ASSERT_NE(pulsars, counts.objects.end());
  EXPECT_EQ(pulsars->samples, std::vector<uint64_t>{30});

  std::map<std::string, uint64_t> first;
  const SoupCounts one = Census(life()).search("vivarium", 0, 1, Deadline::never());
  for (const auto& objects : one.objects) first[objects.apgcode] = objects.count;
  EXPECT_EQ(first, (decltype(first){{"xp2_7", 9}, {"xs4_33", 5}, {"xs6_696", 4}, {"xq4_153", 1}}));
}

}  // namespace
}  // namespace vivarium
