// Exact integers for generations, populations and coordinates.
//
// Nearly all values fit in 64 bits, and those allocate nothing. The others are in two's complement, lowest
// 32-bit limb first, with no redundant sign limb. Shifts then round down and bits read the same for either
// sign. Walking a tree needs both, and libraries, which store a sign and a magnitude, give neither.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vivarium {

class BigInt {
 public:
  BigInt() = default;
  BigInt(int64_t value) : low_(value) {}  // NOLINT(google-explicit-constructor): it stands in for an integer
  // Copies are made and destroyed in so many places that inlining these would add much to the binary.
  [[gnu::noinline]] BigInt(const BigInt& other);
  [[gnu::noinline]] BigInt(BigInt&& other) noexcept;
  [[gnu::noinline]] BigInt& operator=(const BigInt& other);
  [[gnu::noinline]] BigInt& operator=(BigInt&& other) noexcept;
  [[gnu::noinline]] ~BigInt();

  static BigInt powerOfTwo(int exponent) { return BigInt(1) << exponent; }
  // Reads decimal digits after an optional sign. It takes quadratic time, so callers limit the length.
  static std::optional<BigInt> parse(std::string_view text);

  bool isZero() const { return fitsInt64() && low_ == 0; }
  bool isNegative() const { return fitsInt64() ? low_ < 0 : limbs_[size_ - 1] >> 31 != 0; }
  bool bit(int index) const { return (limb(index / 32) >> (index % 32) & 1) != 0; }
  // Counts the bits that the value needs beside its sign: 0 for 0 and -1, 3 for 7 and -8.
  int bitLength() const;
  bool fitsInt64() const { return size_ == 0; }
  // A value that does not fit is cut to its lowest 64 bits.
  int64_t toInt64() const { return low_; }
  int64_t clamped(int64_t low, int64_t high) const;
  double toDouble() const;
  std::string toString() const;

  BigInt operator-() const { return BigInt() - *this; }
  BigInt operator+(const BigInt& other) const { return add(other, false); }
  BigInt operator-(const BigInt& other) const { return add(other, true); }
  BigInt& operator+=(const BigInt& other);
  BigInt& operator-=(const BigInt& other);
  BigInt operator*(const BigInt& other) const;
  // The divisor is positive, and the quotient rounds down, so the remainder is never negative.
  BigInt operator/(const BigInt& divisor) const;
  BigInt operator%(const BigInt& divisor) const { return *this - *this / divisor * divisor; }
  BigInt operator<<(int bits) const;
  BigInt operator>>(int bits) const;

  bool operator==(const BigInt& other) const { return std::is_eq(*this <=> other); }
  std::strong_ordering operator<=>(const BigInt& other) const;

 private:
  // Makes a number whose limbs are all zero. The caller fills them in, and then calls `trim`.
  static BigInt withLimbs(size_t count);
  size_t limbCount() const { return fitsInt64() ? 2 : size_; }
  uint32_t limb(size_t index) const;
  uint32_t signLimb() const { return isNegative() ? ~0U : 0U; }
  BigInt add(const BigInt& other, bool subtract) const;
  void trim();

  int64_t low_ = 0;
  uint32_t* limbs_ = nullptr;
  size_t size_ = 0;  // 0 if `low_` is the whole number
};

}  // namespace vivarium
