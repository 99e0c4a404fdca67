#include "families/life_like/arrangements.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace vivarium {
namespace {

// A ring has a bit for each neighbour in clockwise order, so turning an arrangement rotates the bits.
enum Compass : uint8_t { N = 1, NE = 2, E = 4, SE = 8, S = 16, SW = 32, W = 64, NW = 128 };
constexpr std::array<Offset, 8> kClockwise = {
    {{0, -1, 0}, {1, -1, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {-1, 1, 0}, {-1, 0, 0}, {-1, -1, 0}}};

// The letters of one count, with an example ring for each. A count above half of the neighbours shares the
// letters of its complement, and the rings then show the dead neighbours.
struct Letters {
  std::string_view letters;
  std::array<uint8_t, 13> rings;
};

constexpr std::array<Letters, 5> kSquareLetters = {{
    {},
    {"ce", {NE, N}},
    {"aceikn", {N | NE, NE | SE, N | E, N | S, N | SE, NE | SW}},
    {"aceijknqry",
     {N | NE | E, NE | SE | SW, N | E | S, N | NE | NW, N | NE | W, N | E | SW, N | NE | SE, N | NE | SW,
      N | NE | S, N | SE | SW}},
    {"aceijknqrtwyz",
     {N | NE | E | SE, NE | SE | SW | NW, N | E | S | W, N | NE | SE | S, N | NE | S | W, N | NE | SE | W,
      N | NE | SE | NW, N | NE | E | SW, N | NE | E | S, N | NE | S | NW, N | NE | SW | W, N | NE | SE | SW,
      N | NE | S | SW}},
}};
constexpr std::array<Letters, 4> kHexagonalLetters = {
    {{}, {}, {"omp", {0b11, 0b101, 0b1001}}, {"omp", {0b111, 0b1011, 0b10101}}}};

const Letters& lettersOfCount(Neighbourhood neighbourhood, int count) {
  if (neighbourhood == Neighbourhood::Moore) return kSquareLetters[std::min(count, 8 - count)];
  return kHexagonalLetters[neighbourhood == Neighbourhood::Hexagonal ? std::min(count, 6 - count) : 0];
}

bool areCongruent(unsigned a, unsigned b, int size) {
  const int turn = size == 8 ? 2 : 1;
  for (int start = 0; start < size; start += turn) {
    for (const int direction : {1, size - 1}) {
      unsigned moved = 0;
      for (int i = 0; i < size; ++i) moved |= (a >> (start + i * direction) % size & 1) << i;
      if (moved == b) return true;
    }
  }
  return false;
}

}  // namespace

unsigned neighbourMask(Neighbourhood neighbourhood) {
  unsigned mask = 0;
  for (const Offset& offset : neighboursOf(neighbourhood)) mask |= tableWeight(offset);
  return mask;
}

int liveNeighbours(Neighbourhood neighbourhood, unsigned index) {
  return std::popcount(index & neighbourMask(neighbourhood));
}

std::string_view lettersFor(Neighbourhood neighbourhood, int count) {
  return lettersOfCount(neighbourhood, count).letters;
}

char letterOf(Neighbourhood neighbourhood, unsigned index) {
  const unsigned mask = neighbourMask(neighbourhood);
  unsigned ring = 0;
  int size = 0;
  for (const Offset& offset : kClockwise) {
    if ((mask & tableWeight(offset)) != 0) ring |= ((index & tableWeight(offset)) != 0 ? 1U : 0U) << size++;
  }
  const int count = std::popcount(ring);
  if (count * 2 > size) ring ^= (1U << size) - 1;
  const Letters& known = lettersOfCount(neighbourhood, count);
  for (size_t i = 0; i < known.letters.size(); ++i) {
    if (areCongruent(ring, known.rings[i], size)) return known.letters[i];
  }
  return 0;
}

void setTransitions(LifeLike& rule, const RuleTable& table) {
  // `seen[state][next]` has a bit for each count of neighbours at which `state` can become `next`.
  std::array<std::array<uint32_t, 2>, 2> seen{};
  for (unsigned index = 0; index < table.size(); ++index) {
    seen[index / kCentreWeight % 2][table[index] ? 1 : 0] |= 1U << liveNeighbours(rule.neighbourhood, index);
  }
  const bool countsSuffice = (seen[0][0] & seen[0][1]) == 0 && (seen[1][0] & seen[1][1]) == 0;
  rule.birth = countsSuffice ? seen[0][1] : 0;
  rule.survival = countsSuffice ? seen[1][1] : 0;
  rule.table = countsSuffice ? std::nullopt : std::optional(table);
}

}  // namespace vivarium
