#include "kernel/kernel.hpp"

namespace vivarium {

// The block stands in for its own neighbours. Each step then spoils two more rows and columns at the far end,
// but the middle leaf moves by one towards the near corner, so the spoilt cells never reach it.
template <int D>
void Kernel<D>::stepMiddle(const BlockLeaves<D>& leaves, int generations, bool oddGeneration,
                           uint32_t* middle) const {
  constexpr int kVectors = Block<D>::kVectors;
  std::array<std::array<Vec<D>, kMaxPlanes * kVectors>, 2> blocks;
  for (int plane = 0; plane < planes(); ++plane) unpackPlane<D>(leaves, plane, &blocks[0][plane * kVectors]);
  for (int done = 0; done < generations; ++done) {
    Job<D> job{{}, blocks[(done + 1) % 2].data()};
    job.sources.fill(blocks[done % 2].data());
    stepOne(Direction::Forward, oddGeneration != (done % 2 == 1), job);
  }
  for (int plane = 0; plane < planes(); ++plane) {
    packPlaneAt<D>(&blocks[generations % 2][plane * kVectors], Block<D>::kSide / 4 - generations, plane,
                   middle);
  }
}

template <int D>
Code Kernel<D>::nextOfMiddleCell(const uint32_t* leaf, bool oddGeneration) const {
  const LeafWords empty{};
  BlockLeaves<D> leaves;
  leaves.fill(empty.data());
  leaves[0] = leaf;
  LeafWords middle{};
  stepMiddle(leaves, 1, oddGeneration, middle.data());
  return codeAt(shape(), middle.data(), 0);
}

template class Kernel<2>;
template class Kernel<3>;

}  // namespace vivarium
