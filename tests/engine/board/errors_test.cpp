// The errors that a board raises by itself.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

TEST(BoardErrors, TheLimitIsGivenInAUnitThatShowsIt) {
  for (const auto& [limit, words] : {std::pair{1000, "memory.bytes(1000)"},
                                     {400 * 1024, "memory.kibibytes(4000)"},
                                     {3 << 19, "memory.mebibytes(15)"}}) {
    const Error error =
        errorOf([bytes = limit] { boardOf("2o$2o!", "B2/S", Algorithm::Auto, bytes)->advance(100'000); });
    EXPECT_PRED_FORMAT2(testing::IsSubstring, words, spelledOut(error));
  }
}

}  // namespace
}  // namespace vivarium
