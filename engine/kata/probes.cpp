#include "kata/probes.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

namespace vivarium::kata {
namespace {

// Draws cells at random. Only the generator is the standard's, because its distributions vary between
// libraries.
class Dice {
 public:
  Dice(const Rule& rule, uint32_t seed) : rule_(rule), random_(seed) {}

  int below(int count) { return static_cast<int>(random_() >> 8) % count; }
  bool chance(double odds) { return below(1000) < odds * 1000; }
  // Half the live cells have the main colour, so that majorities and ties both arise.
  int colour(int main) { return std::array{main, main, main, main + 1, main + 2, 0}[below(6)]; }
  uint8_t state(bool isAlive, int colour) {
    const bool hasDied = rule_.zombies && chance(0.25);
    if (!isAlive) return hasDied ? rule_.corpse() : 0;
    return (hasDied ? rule_.neutralZombie() : 1) + colour % rule_.colourCount();
  }

 private:
  const Rule& rule_;
  std::mt19937 random_;
};

// The density at which births are likeliest.
double livelyDensity(const Rule& rule) {
  return std::clamp(std::countr_zero(rule.counts.birth) / (1.0 * rule.neighbourCount()), 0.15, 0.5);
}

// A board that holds each of the 512 squares of 3×3 cells. Its columns of three cells follow a de Bruijn
// sequence, which is cut into sixteen strips that overlap by two columns.
Grid everyNeighbourhood() {
  std::vector<int> columns = {0, 0};
  std::array<bool, 512> isSeen{};
  while (columns.size() < 514) {
    const int start = (columns[columns.size() - 2] * 8 + columns.back()) * 8;
    int next = 7;
    while (isSeen[start + next]) --next;
    isSeen[start + next] = true;
    columns.push_back(next);
  }
  Grid board(Frame{{}, {34, 48, 1}});
  board.forEachPlace(
      [&](const Place& at) { board.set(at, columns[at[1] / 3 * 32 + at[0]] >> at[1] % 3 & 1); });
  return board;
}

// A board of patches. In the middle of each is one kind of cell with one count of live neighbours. A count at
// which cells live comes in four rounds of every colour: with neighbours all alike, all different, and mixed.
Grid everyCount(const Rule& rule) {
  Dice dice(rule, 1);
  const int across = rule.dimensions() == 3 ? 6 : 10;
  std::vector<int> middles = {0, 1};
  if (rule.zombies) middles = {0, 1, rule.corpse(), rule.neutralZombie()};
  Grid board;
  int patch = 0;
  for (const int middle : middles) {
    const bool isAlive = rule.alive[middle] != 0;
    for (int count = 0; count <= rule.neighbourCount(); ++count) {
      const int copies = rule.counts.lives(isAlive, count) ? 4 * rule.colourCount() : 2;
      for (int copy = 0; copy < copies; ++copy, ++patch) {
        const int row = patch / across;
        const Place at = rule.dimensions() == 3
                             ? Place{patch % across * 3 + 1, row % 5 * 3 + 1, row / 5 * 3 + 1}
                             : Place{patch % across * 3 + 1, row * 3 + 1, 0};
        board = board.reframed(board.joined(Frame{at, {1, 1, 1}}.grown(rule.reach)));
        board.set(at, middle + (isAlive ? (copy + copy / 8) % rule.colourCount() : 0));
        int left = count;
        for (int way = 0; way < rule.neighbourCount(); ++way) {
          const Place& offset = rule.directions[rule.firstDirection(at) + way];
          const bool isLive = dice.below(rule.neighbourCount() - way) < left;
          left -= isLive ? 1 : 0;
          const int round = copy / rule.colourCount();
          board.set(at + offset, dice.state(isLive, round == 0   ? copy
                                                    : round == 1 ? copy + left
                                                                 : dice.colour(copy)));
        }
      }
    }
  }
  return board;
}

Place smallSize(const Rule& rule) { return rule.dimensions() == 3 ? Place{6, 5, 4} : Place{12, 9, 1}; }

}  // namespace

Grid soupOf(const Rule& rule, const Place& size, double density, uint32_t seed) {
  Dice dice(rule, seed);
  Grid soup(Frame{{}, size});
  for (uint8_t& cell : soup.cells) {
    const bool isAlive = dice.chance(density);
    cell = dice.state(isAlive, dice.colour(1));
  }
  return soup;
}

std::vector<Grid> probesOf(const Rule& rule) {
  const bool isDeep = rule.dimensions() == 3;
  // The soups have long edges, and sides of different lengths, to show the bugs of edges and of axes.
  std::vector<Grid> probes = {
      soupOf(rule, isDeep ? Place{4, 7, 8} : Place{5, 15, 1}, livelyDensity(rule), 1),
      soupOf(rule, isDeep ? Place{10, 8, 6} : Place{32, 4, 1}, livelyDensity(rule), 2),
      soupOf(rule, isDeep ? Place{8, 9, 10} : Place{6, 32, 1}, livelyDensity(rule), 3),
      everyCount(rule),
  };
  if (!isDeep) probes.insert(probes.end(), {everyNeighbourhood(), everyNeighbourhood().transposed()});
  return probes;
}

Grid startToTellApart(const std::vector<Program>& programs) {
  constexpr uint32_t kMostDraws = 32;
  const Rule& rule = *programs[0].rule;
  Grid start;
  for (uint32_t seed = 0; seed < kMostDraws; ++seed) {
    start = soupOf(rule, smallSize(rule), livelyDensity(rule), seed);
    std::vector<Grid> ends;
    bool areApart = true;
    for (const Program& program : programs) {
      const Grid end =
          step(program, step(program, start).value_or(start), false).value_or(start).reframed(start);
      for (size_t other = 0; other < ends.size(); ++other)
        areApart = areApart && (ends[other] != end || programs[other].flaw.bug == program.flaw.bug);
      ends.push_back(end);
    }
    if (areApart) break;
  }
  return start;
}

}  // namespace vivarium::kata
