// One generation of blocks of bit planes, under one rule. This is all that tiles and HashLife know
// of rules, and the kernel knows nothing of where blocks live.
#pragma once

#include <memory>
#include <span>

#include "kernel/block.hpp"
#include "kernel/leaves.hpp"

namespace vivarium {

struct Rule;

template <int D>
struct Job {
  // The block, then those next to it along the axes in the index's bits: on the upper side for a
  // Forward step and on the lower side for a Backward one.
  std::array<const Vec<D>*, 1 << D> sources;
  Vec<D>* target;
};

// Bit n: the target differs from what it overwrote in cells that block n, counted as in Job::sources,
// will read on the next step. Bit 0 is any difference.
using Changes = uint8_t;

template <int D>
class Kernel {
 public:
  explicit Kernel(int planes = 1) : planes_(planes) {}
  virtual ~Kernel() = default;

  virtual void step(Direction direction, bool oddGeneration, std::span<const Job<D>* const> jobs,
                    Changes* changes) const = 0;

  void stepOne(Direction direction, bool oddGeneration, const Job<D>& job) const {
    const Job<D>* const jobs = &job;
    Changes ignored = 0;
    step(direction, oddGeneration, {&jobs, 1}, &ignored);
  }

  // The leaf in the middle of a block after 0 to kSide / 4 generations.
  virtual void stepMiddle(const BlockLeaves<D>& leaves, int generations, bool oddGeneration,
                          uint32_t* middle) const;

  // Whether odd and even generations step differently.
  virtual bool alternates() const { return false; }

  int planes() const { return planes_; }

 private:
  int planes_;
};

template <int D>
std::unique_ptr<Kernel<D>> makeKernel(const Rule& rule);

}  // namespace vivarium
