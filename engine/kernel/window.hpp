// A window is a copy of one plane of a job's sources, in which each neighbour is at a fixed distance in
// memory. It serves kernels that take their neighbourhood as a list of offsets.
#pragma once

#include <vector>

#include "base/geometry.hpp"
#include "kernel/job_io.hpp"

namespace vivarium {

template <int D>
class Window {
  using B = Block<D>;
  static constexpr int kStripStride = 3;
  static constexpr int kLayerStride = (B::kStrips + 2) * kStripStride;
  static constexpr int kMargin = D == 3 ? 1 : 0;

 public:
  // Fills the window, and returns a vector that is zero only if the whole window is.
  [[gnu::noinline]] Vec<D> read(Direction direction, const Job<D>& job, int plane) {
    return withDirection(direction, [&](auto way) {
      Vec<D> any{};
      for (int layer = 0; layer < B::kLayers + 2 * kMargin; ++layer) {
        const Reader<D, way> reader(job, plane, layer);
        unrolled<B::kStrips + 2>([&](auto strip) INLINED {
          const Triple<D> cells = reader.template strip<strip>();
          Vec<D>* to = &vectors_[layer * kLayerStride + strip * kStripStride];
          to[0] = cells.left;
          to[1] = cells.centre;
          to[2] = cells.right;
          any = computedNow(any | cells.left | cells.right);
        });
      }
      return any;
    });
  }

  // Points to the cells that line up with a vector of the target. Adding `distanceTo` gives a neighbour's.
  const Vec<D>* at(int vector) const {
    return &vectors_[(vector / B::kStrips + kMargin) * kLayerStride +
                     (vector % B::kStrips + 1) * kStripStride + 1];
  }
  static int distanceTo(const Offset& neighbour) {
    return static_cast<int>(neighbour[0] + neighbour[1] * kStripStride + neighbour[2] * kLayerStride);
  }

 private:
  std::array<Vec<D>, (B::kLayers + 2 * kMargin) * kLayerStride> vectors_;
};

template <int D, int kCount>
std::array<int, kCount> distancesTo(std::span<const Offset> neighbours) {
  std::array<int, kCount> distances{};
  for (int i = 0; i < kCount; ++i) distances[i] = Window<D>::distanceTo(neighbours[i]);
  return distances;
}

// This form is for a neighbourhood whose size is known only at run time.
template <int D>
std::vector<int> distancesTo(std::span<const Offset> neighbours) {
  std::vector<int> distances;
  for (const Offset& offset : neighbours) distances.push_back(Window<D>::distanceTo(offset));
  return distances;
}

// Copies one plane of the sources, moved into line with the target and otherwise unchanged.
template <int D>
[[gnu::noinline]] void readCentres(Direction direction, const Job<D>& job, int plane, Vec<D>* to) {
  withDirection(direction, [&](auto way) {
    for (int layer = 0; layer < Block<D>::kLayers; ++layer) {
      const Reader<D, way> reader(job, plane, layer + (D == 3 ? 1 : 0));
      unrolled<Block<D>::kStrips>([&](auto strip) INLINED {
        to[layer * Block<D>::kStrips + strip] = reader.template strip<strip + 1>().centre;
      });
    }
  });
}

template <int D>
[[gnu::noinline]] Changes writePlanes(Direction direction, const Vec<D>* from, int planes, Vec<D>* target) {
  return withDirection(direction, [&](auto way) {
    Writer<D, way> writer(target);
    for (int layer = 0; layer < planes * Block<D>::kLayers; ++layer) {
      unrolled<Block<D>::kStrips>([&](auto strip) INLINED {
        writer.template put<strip>(layer, from[layer * Block<D>::kStrips + strip]);
      });
    }
    return writer.changes();
  });
}

}  // namespace vivarium
