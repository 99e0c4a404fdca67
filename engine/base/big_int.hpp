// Exact integers for generations, populations and coordinates.
//
// Stored in two's complement, lowest 32-bit limb first, with no redundant sign limb. Shifts then
// round down and bits read the same for either sign, which is what walking a tree needs.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium {

class BigInt {
 public:
  BigInt() = default;
  BigInt(int64_t value);  // NOLINT(google-explicit-constructor): it stands in for an integer

  static BigInt powerOfTwo(int exponent) { return BigInt(1) << exponent; }
  // Decimal digits after an optional sign. Takes quadratic time, so callers bound the length.
  static std::optional<BigInt> parse(std::string_view text);

  bool isZero() const { return limbs_.empty(); }
  bool isNegative() const { return !limbs_.empty() && limbs_.back() >> 31 != 0; }
  bool bit(int index) const { return (limb(index / 32) >> (index % 32) & 1) != 0; }
  // The bits needed beside the sign: 0 for 0 and -1, 3 for 7 and -8.
  int bitLength() const;
  bool fitsInt64() const { return limbs_.size() <= 2; }
  // The lowest 64 bits.
  int64_t toInt64() const { return static_cast<int64_t>(uint64_t{limb(1)} << 32 | limb(0)); }
  int64_t clamped(int64_t low, int64_t high) const;
  double toDouble() const;
  std::string toString() const;

  BigInt operator-() const { return BigInt() - *this; }
  BigInt operator+(const BigInt& other) const { return add(other, false); }
  BigInt operator-(const BigInt& other) const { return add(other, true); }
  BigInt& operator+=(const BigInt& other) { return *this = *this + other; }
  BigInt& operator-=(const BigInt& other) { return *this = *this - other; }
  BigInt operator<<(int bits) const;
  BigInt operator>>(int bits) const;
  // The remainder of a non-negative number by a positive one.
  BigInt operator%(const BigInt& divisor) const;

  bool operator==(const BigInt& other) const = default;
  std::strong_ordering operator<=>(const BigInt& other) const;

 private:
  uint32_t limb(size_t index) const { return index < limbs_.size() ? limbs_[index] : signLimb(); }
  uint32_t signLimb() const { return isNegative() ? ~0U : 0U; }
  BigInt add(const BigInt& other, bool subtract) const;
  void trim();

  std::vector<uint32_t> limbs_;
};

}  // namespace vivarium
