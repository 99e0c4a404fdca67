// One generation of blocks of bit planes, under one rule. This is all that tiles and HashLife know
// of rules, and the kernel knows nothing of where blocks live.
#pragma once

#include <memory>
#include <span>

#include "base/budget.hpp"
#include "kernel/block.hpp"
#include "kernel/leaves.hpp"
#include "tree/leaf.hpp"

namespace vivarium {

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
class Kernel;

// A Kernel<D>, for code that is the same in any number of dimensions.
class AnyKernel {
 public:
  virtual ~AnyKernel() = default;

  Shape shape() const { return shape_; }
  int planes() const { return shape_.planes; }
  // This kernel, if it has D dimensions, and otherwise null.
  template <int D>
  const Kernel<D>* in() const {
    return shape_.dimensions == D ? static_cast<const Kernel<D>*>(this) : nullptr;
  }
  // Whether odd and even generations step differently.
  virtual bool alternates() const { return false; }
  // Whether `withLayer` made it.
  virtual bool isLayered() const { return false; }
  // Roughly how many times as long as a simple rule it takes for a block.
  virtual int relativeCost() const { return planes(); }
  // Gives it a budget for its tables and caches, if it has any.
  virtual void chargeTo(const std::shared_ptr<Budget>& /*budget*/) {}
  // Whether cells cost so much that HashLife should go down to 4×4 squares, and call `stepSquares`.
  virtual bool stepsSquares() const { return false; }
  // The middles of 4×4 squares after 0 or 1 generation. A 2×2 square is a word with a byte for each cell's
  // code, and a 4×4 one is four of those, both in the order of a node's children.
  virtual void stepSquares(const uint32_t* /*squares*/, size_t /*count*/, int /*generations*/,
                           uint32_t* /*middles*/) const {}
  // What becomes of the cell that is half way along each axis of a leaf.
  virtual Code nextOfMiddleCell(const uint32_t* leaf, bool oddGeneration) const = 0;

 protected:
  explicit AnyKernel(Shape shape) : shape_(shape) {}

 private:
  Shape shape_;
};

template <int D>
class Kernel : public AnyKernel {
 public:
  explicit Kernel(int planes = 1) : AnyKernel({D, planes}) {}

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

  Code nextOfMiddleCell(const uint32_t* leaf, bool oddGeneration) const final;
};

}  // namespace vivarium
