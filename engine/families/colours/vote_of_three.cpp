// Three parents lack a majority only if there are two bits on each of which a different parent is the odd one
// out. That is so exactly when the parents disagree on both bits, and also on the XOR of the two.
#include "families/colours/vote_of_three.hpp"

#include "families/colours/colours_layer.hpp"
#include "kernel/bit_sums.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {
namespace {

constexpr int kStrips = Block<2>::kStrips;
using Strips = std::array<Vec<2>, kStrips>;

// Three parents' votes on one bit.
struct Votes {
  Strips majority;
  Strips disagree;
};

bool hasColour(const Job<2>& job, int firstPlane) {
  for (const Vec<2>* source : job.sources) {
    const Vec<2>* colours = source + firstPlane * kStrips;
    Vec<2> any{};
    unrolled<kColourPlanes * kStrips>([&](auto i) INLINED { any |= colours[i]; });
    if (!isZero(any)) return true;
  }
  return false;
}

// Counts the votes on one plane. The result is valid only for a dead cell with exactly three live neighbours.
[[gnu::noinline]] void countVotes(Direction direction, const Job<2>& job, int plane, Votes& votes) {
  withDirection(direction, [&](auto way) {
    const Reader<2, way> reader(job, plane);
    const auto rowSum = [&](auto strip) INLINED {
      const Triple<2> row = reader.template strip<strip>();
      return addThree(row.left, row.centre, row.right);
    };
    forEachThreeRows(rowSum, [&](auto i, const auto& above, const auto& level, const auto& below) INLINED {
      const auto ones = addThree(above[0], level[0], below[0]);
      votes.majority[i] = ones[1] | above[1] | level[1] | below[1];
      votes.disagree[i] = votes.majority[i] ^ ones[0];
    });
  });
}

// Counts the votes on the XOR of two planes.
void countDifference(const BlockStep<2>& block, int plane, int other, Votes& votes) {
  std::array<Strips, 4> differences;
  Job<2> job{};
  for (int source = 0; source < 4; ++source) {
    const Vec<2>* first = block.job.sources[source] + plane * kStrips;
    const Vec<2>* second = block.job.sources[source] + other * kStrips;
    unrolled<kStrips>([&](auto i) INLINED { differences[source][i] = first[i] ^ second[i]; });
    job.sources[source] = differences[source].data();
  }
  countVotes(block.direction, job, 0, votes);
}

}  // namespace

void voteOfThree(const BlockStep<2>& block, int firstPlane) {
  if (!hasColour(block.job, firstPlane)) return;

  std::array<Votes, kColourPlanes> bits;
  for (int bit = 0; bit < kColourPlanes; ++bit)
    countVotes(block.direction, block.job, firstPlane + bit, bits[bit]);
  Strips wins;
  Vec<2> anyWin{};
  unrolled<kStrips>([&](auto i) INLINED {
    const Vec<2> coloured = bits[0].majority[i] | bits[1].majority[i] | bits[2].majority[i];
    anyWin |= wins[i] = block.next[i] & ~block.alive[i] & coloured;
  });
  if (isZero(anyWin)) return;

  for (int bit = 0; bit < kColourPlanes; ++bit) {
    const int other = (bit + 1) % kColourPlanes;
    Strips inDoubt;
    Vec<2> anyDoubt{};
    unrolled<kStrips>([&](auto i) INLINED {
      anyDoubt |= inDoubt[i] = wins[i] & bits[bit].disagree[i] & bits[other].disagree[i];
    });
    // Colours soon sort themselves into regions, and only where they meet is there any doubt.
    if (isZero(anyDoubt)) continue;
    Votes difference;
    countDifference(block, firstPlane + bit, firstPlane + other, difference);
    unrolled<kStrips>([&](auto i) INLINED { wins[i] &= ~(inDoubt[i] & difference.disagree[i]); });
  }
  for (int bit = 0; bit < kColourPlanes; ++bit) {
    Vec<2>* colours = block.plane(firstPlane + bit);
    unrolled<kStrips>([&](auto i) INLINED { colours[i] |= wins[i] & bits[bit].majority[i]; });
  }
}

}  // namespace vivarium
