// A kernel steps blocks of bit planes by one generation, under one rule. It is all that tiles and HashLife
// know of rules, and it knows nothing of where blocks are stored. Several threads may step with it at once.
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
  // Source 0 is the block itself. Bit a of any other index means the next block along axis a: on the upper
  // side for a Forward step, and on the lower side for a Backward one.
  std::array<const Vec<D>*, 1 << D> sources;
  Vec<D>* target;
};

// Bit n is set if a step changed cells of its target that block n, numbered as in Job::sources, will read on
// the next step. Bit 0 is set if it changed any cell.
using Changes = uint8_t;

template <int D>
class Kernel;

// The base of Kernel<D>, for code that is the same in any number of dimensions.
class AnyKernel {
 public:
  virtual ~AnyKernel() = default;

  Shape shape() const { return shape_; }
  int planes() const { return shape_.planes; }
  // Gives this kernel if it has D dimensions, and otherwise null.
  template <int D>
  const Kernel<D>* in() const {
    return shape_.dimensions == D ? static_cast<const Kernel<D>*>(this) : nullptr;
  }
  // Returns whether odd and even generations step differently.
  virtual bool alternates() const { return false; }
  // Returns whether `withLayer` made this kernel.
  virtual bool isLayered() const { return false; }
  // Estimates the time that a block takes, as a multiple of its time under a simple two-state rule.
  virtual int relativeCost() const { return planes(); }
  // Gives the kernel a budget for its tables and caches, if it has any.
  virtual void chargeTo(const std::shared_ptr<Budget>& /*budget*/) {}
  // Allocates whatever so many threads need in order to step. It is called before each piece of shared work.
  virtual void prepareFor(int /*threadCount*/) const {}
  // Returns whether the kernel is so slow that HashLife should go down to 4×4 squares, with `stepSquares`.
  virtual bool stepsSquares() const { return false; }
  // Computes the middles of 4×4 squares after 0 or 1 generation. A 2×2 square is a word with a byte for each
  // cell's code, and a 4×4 square is four such words. Both are in the order of a node's children.
  virtual void stepSquares(const uint32_t* /*squares*/, size_t /*count*/, int /*generations*/,
                           uint32_t* /*middles*/) const {}
  // Gives the next code of the cell that is half way along each axis of a leaf.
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

  // Computes the leaf in the middle of a block after 0 to kSide / 4 generations.
  virtual void stepMiddle(const BlockLeaves<D>& leaves, int generations, bool oddGeneration,
                          uint32_t* middle) const;

  Code nextOfMiddleCell(const uint32_t* leaf, bool oddGeneration) const final;
};

}  // namespace vivarium
