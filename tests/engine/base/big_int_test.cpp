// BigInt must agree with the compiler's 128-bit integers, and with known larger values.
#include "support/worlds.hpp"

namespace vivarium {
namespace {

using Wide = __int128;

BigInt toBig(Wide value) {
  const auto low = static_cast<uint64_t>(value);
  return (BigInt(static_cast<int64_t>(value >> 64)) << 64) + (BigInt(static_cast<int64_t>(low >> 32)) << 32) +
         static_cast<int64_t>(low & UINT32_MAX);
}

// Gives a random number of up to `bits` bits, which is often next to a power of two.
Wide randomWide(std::mt19937_64& random, int bits) {
  const int length = static_cast<int>(random() % bits);
  const Wide any = (static_cast<Wide>(random() >> 2) << 64 | random()) & ((Wide{1} << length) - 1);
  const Wide size = random() % 3 == 0 ? (Wide{1} << length) - static_cast<int>(random() % 3) + 1 : any;
  return random() % 2 == 0 ? size : -size;
}

TEST(BigInt, AgreesWith128BitIntegers) {
  std::mt19937_64 random(5);
  for (int round = 0; round < 20'000; ++round) {
    const Wide a = randomWide(random, 120);
    const Wide b = randomWide(random, 120);
    const int shift = static_cast<int>(random() % 127);
    ASSERT_EQ(toBig(a) + toBig(b), toBig(a + b));
    ASSERT_EQ(toBig(a) - toBig(b), toBig(a - b));
    ASSERT_EQ(toBig(a) < toBig(b), a < b);
    ASSERT_EQ(toBig(a) >> shift, toBig(a >> shift));
    ASSERT_EQ(toBig(a) << shift >> shift, toBig(a));
    ASSERT_EQ(toBig(a).bit(shift), (a >> shift & 1) != 0);
    ASSERT_EQ(toBig(a).fitsInt64(), a == static_cast<int64_t>(a));
    ASSERT_EQ(BigInt::parse(toBig(a).toString()), toBig(a));
    const Wide c = randomWide(random, 70);
    const Wide d = randomWide(random, 55);
    ASSERT_EQ(toBig(c) * toBig(d), toBig(c * d));
    if (b <= 0) continue;
    const Wide rest = (a % b + b) % b;
    ASSERT_EQ(toBig(a) % toBig(b), toBig(rest));
    ASSERT_EQ(toBig(a) / toBig(b), toBig((a - rest) / b));
  }
}

TEST(BigInt, KnowsLargePowers) {
  EXPECT_EQ(BigInt::powerOfTwo(200).toString(),
            "1606938044258990275541962092341162602522202993782792835301376");
  EXPECT_EQ(-powerOfTen(150) * powerOfTen(140), -powerOfTen(290));
  EXPECT_EQ((powerOfTen(290) + 7) / powerOfTen(140), powerOfTen(150));
  EXPECT_EQ(BigInt() << 500, 0);
}

}  // namespace
}  // namespace vivarium
