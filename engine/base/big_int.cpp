#include "base/big_int.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace vivarium {

BigInt::BigInt(int64_t value) {
  if (value == 0) return;
  limbs_ = {static_cast<uint32_t>(value), static_cast<uint32_t>(value >> 32)};
  trim();
}

std::optional<BigInt> BigInt::parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty()) return std::nullopt;
  BigInt value;
  for (const char digit : text) {
    if (digit < '0' || digit > '9') return std::nullopt;
    uint64_t carry = digit - '0';
    for (uint32_t& limb : value.limbs_) {
      carry += uint64_t{limb} * 10;
      limb = static_cast<uint32_t>(carry);
      carry >>= 32;
    }
    if (carry != 0) value.limbs_.push_back(static_cast<uint32_t>(carry));
  }
  value.limbs_.push_back(0);
  value.trim();
  return negative ? -value : value;
}

int BigInt::bitLength() const {
  if (isZero()) return 0;
  return static_cast<int>(limbs_.size()) * 32 - std::countl_zero(limbs_.back() ^ signLimb());
}

int64_t BigInt::clamped(int64_t low, int64_t high) const {
  if (fitsInt64()) return std::clamp(toInt64(), low, high);
  return isNegative() ? low : high;
}

double BigInt::toDouble() const {
  const int dropped = std::max(0, bitLength() - 62);
  return std::ldexp(static_cast<double>((*this >> dropped).toInt64()), dropped);
}

std::string BigInt::toString() const {
  if (fitsInt64()) return std::to_string(toInt64());
  constexpr uint32_t kNineDigits = 1'000'000'000;
  BigInt rest = isNegative() ? -*this : *this;
  std::string digits;
  while (!rest.fitsInt64()) {
    uint64_t remainder = 0;
    for (size_t i = rest.limbs_.size(); i-- > 0;) {
      remainder = remainder << 32 | rest.limbs_[i];
      rest.limbs_[i] = static_cast<uint32_t>(remainder / kNineDigits);
      remainder %= kNineDigits;
    }
    rest.trim();
    digits.insert(0, std::to_string(kNineDigits + remainder).substr(1));
  }
  return (isNegative() ? "-" : "") + rest.toString() + digits;
}

BigInt BigInt::add(const BigInt& other, bool subtract) const {
  BigInt sum;
  sum.limbs_.resize(std::max(limbs_.size(), other.limbs_.size()) + 1);
  uint64_t carry = subtract ? 1 : 0;
  for (size_t i = 0; i < sum.limbs_.size(); ++i) {
    carry += uint64_t{limb(i)} + (subtract ? ~other.limb(i) : other.limb(i));
    sum.limbs_[i] = static_cast<uint32_t>(carry);
    carry >>= 32;
  }
  sum.trim();
  return sum;
}

BigInt BigInt::operator<<(int bits) const {
  const size_t whole = bits / 32;
  BigInt shifted;
  shifted.limbs_.resize(limbs_.size() + whole + 1);
  for (size_t i = 0; i <= limbs_.size(); ++i) {
    const uint64_t pair = uint64_t{limb(i)} << 32 | (i > 0 ? limbs_[i - 1] : 0);
    shifted.limbs_[i + whole] = static_cast<uint32_t>(pair >> (32 - bits % 32));
  }
  shifted.trim();
  return shifted;
}

BigInt BigInt::operator>>(int bits) const {
  const size_t whole = std::min<size_t>(bits / 32, limbs_.size());
  BigInt shifted;
  shifted.limbs_.resize(limbs_.size() - whole + 1);
  for (size_t i = 0; i < shifted.limbs_.size(); ++i) {
    const uint64_t pair = uint64_t{limb(i + whole + 1)} << 32 | limb(i + whole);
    shifted.limbs_[i] = static_cast<uint32_t>(pair >> (bits % 32));
  }
  shifted.trim();
  return shifted;
}

BigInt BigInt::operator%(const BigInt& divisor) const {
  BigInt rest = *this;
  for (int shift = bitLength() - divisor.bitLength(); shift >= 0; --shift) {
    const BigInt multiple = divisor << shift;
    if (rest >= multiple) rest -= multiple;
  }
  return rest;
}

std::strong_ordering BigInt::operator<=>(const BigInt& other) const {
  if (isNegative() != other.isNegative()) return other.signLimb() <=> signLimb();
  for (size_t i = std::max(limbs_.size(), other.limbs_.size()); i-- > 0;) {
    if (limb(i) != other.limb(i)) return limb(i) <=> other.limb(i);
  }
  return std::strong_ordering::equal;
}

void BigInt::trim() {
  const uint32_t sign = signLimb();
  while (!limbs_.empty() && limbs_.back() == sign) limbs_.pop_back();
  if (signLimb() != sign) limbs_.push_back(sign);
}

}  // namespace vivarium
