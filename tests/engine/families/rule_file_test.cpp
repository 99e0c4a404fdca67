// What a rule file is found to hold.
#include <gtest/gtest.h>

#include "families/rule_file.hpp"

namespace vivarium {
namespace {

TEST(RuleFile, HasTransitionsOnlyBeyondItsSettings) {
  const std::string settings = "@RULE A\n@TABLE\nn_states:2\nvar a={0,1}\n# 0,1,0,1\n";
  EXPECT_FALSE(RuleFile(settings + "@COLORS\n1 0 0 0\n").hasTransitions());
  EXPECT_FALSE(RuleFile("@RULE A\nSome words\n").hasTransitions());
  EXPECT_TRUE(RuleFile(settings + "0,1,a,1 # a = any\n").hasTransitions());
  EXPECT_TRUE(RuleFile("num_states=2\n1 0 1\n").hasTransitions());
}

}  // namespace
}  // namespace vivarium
