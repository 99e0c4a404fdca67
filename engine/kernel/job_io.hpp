// Reader and Writer give a kernel a job's sources and target, and hide the direction in which a step moves.
#pragma once

#include <type_traits>

#include "kernel/kernel.hpp"

namespace vivarium {

// A strip, and the same cells' left and right neighbours moved into line with it.
template <int D>
struct Triple {
  Vec<D> left;
  Vec<D> centre;
  Vec<D> right;
};

// Reads one plane of the sources, with a margin. Strip s of the target lines up with strip s + 1 here and, in
// 3D, layer z with layer z + 1.
template <int D, Direction kDirection>
class Reader {
  using B = Block<D>;
  static constexpr bool kForward = kDirection == Direction::Forward;

 public:
  [[gnu::always_inline]] Reader(const Job<D>& job, int plane, int layer = 0) {
    const int stored = D == 2 || kForward ? layer : layer - 2;
    const int beyond = stored < 0 || stored >= B::kLayers ? 4 : 0;
    const int first = plane * B::kVectors + (stored & (B::kLayers - 1)) * B::kStrips;
    unrolled<4>([&](auto i) INLINED { layers_[i] = job.sources[beyond + i] + first; });
  }

  template <int kStrip>
  [[gnu::always_inline]] Triple<D> strip() const {
    const Vec<D> own = rows<kStrip>(layers_[0], layers_[2]);
    const Vec<D> beside = rows<kStrip>(layers_[1], layers_[3]);
    if constexpr (kForward) {
      return {own, own >> 1 | beside << (B::kSide - 1), own >> 2 | beside << (B::kSide - 2)};
    } else {
      return {own << 2 | beside >> (B::kSide - 2), own << 1 | beside >> (B::kSide - 1), own};
    }
  }

 private:
  template <int kStrip>
  [[gnu::always_inline]] static Vec<D> rows(const Vec<D>* own, const Vec<D>* beyond) {
    constexpr int kStored = kForward ? kStrip : kStrip - 2;
    constexpr int kIndex = kStored & (B::kStrips - 1);
    if constexpr (kStored < 0) {
      return lanesFrom<B::kLanes - 1>(beyond[kIndex], own[kIndex]);
    } else if constexpr (kStored >= B::kStrips) {
      return lanesFrom<1>(own[kIndex], beyond[kIndex]);
    } else {
      return own[kIndex];
    }
  }

  std::array<const Vec<D>*, 4> layers_;
};

// Calls body(strip, above, level, below) for each strip of a 2D target. `row` is called only once for each
// strip of a Reader, and its result is used for three strips of the target.
template <class GetRow, class Body>
[[gnu::always_inline]] inline void forEachThreeRows(const GetRow& row, const Body& body) {
  auto above = row(std::integral_constant<int, 0>());
  auto level = row(std::integral_constant<int, 1>());
  unrolled<Block<2>::kStrips>([&](auto strip) INLINED {
    const auto below = row(std::integral_constant<int, strip + 2>());
    body(strip, above, level, below);
    above = std::exchange(level, below);
  });
}

// Returns whether a strip or a layer is one of the two that other blocks read on the next step.
constexpr bool isAtEnd(bool isForward, int index, int count) {
  return isForward ? index >= count - 2 : index < 2;
}

// Gives the Changes of one layer, from the cells that differ in any of its strips, and in its end strips.
template <int D, Direction kDirection>
[[gnu::always_inline]] inline unsigned changesWithin(Vec<D> all, Vec<D> endStrips) {
  using B = Block<D>;
  constexpr bool kForward = kDirection == Direction::Forward;
  constexpr uint64_t kEveryLane = ~uint64_t{0} / static_cast<typename B::Row>(~0U);
  constexpr uint32_t kEndColumns = kForward ? 3U << (B::kSide - 2) : 3U;
  const uint64_t anywhere = foldHalves(all);
  const uint32_t endRows = endStrips[kForward ? B::kLanes - 1 : 0];
  return unsigned{anywhere != 0} | unsigned{(anywhere & kEveryLane * kEndColumns) != 0} << 1 |
         unsigned{endRows != 0} << 2 | unsigned{(endRows & kEndColumns) != 0} << 3;
}

// Overwrites a target and notes what changed. The target holds the generation before last, so still
// lifes and blinkers show no change and can sleep.
template <int D, Direction kDirection>
class Writer {
  using B = Block<D>;
  static constexpr bool kForward = kDirection == Direction::Forward;

 public:
  explicit Writer(Vec<D>* target) : target_(target) {}

  // Layers are numbered on through the planes, so `layer` selects the plane too.
  template <int kStrip>
  [[gnu::always_inline]] void put(int layer, Vec<D> cells) {
    Vec<D>& stored = target_[layer * B::kStrips + kStrip];
    const Vec<D> difference = stored ^ cells;
    stored = cells;
    (isAtEnd(kForward, kStrip, B::kStrips) ? endStrips_ : innerStrips_) |= difference;
    if (D == 3 && isAtEnd(kForward, layer % B::kLayers, B::kLayers)) endLayers_ |= difference;
  }

  [[gnu::always_inline]] Changes changes() const {
    const unsigned inPlane = changesWithin<D, kDirection>(innerStrips_ | endStrips_, endStrips_);
    return D == 2 ? inPlane : inPlane | changesWithin<D, kDirection>(endLayers_, endLayers_) << 4;
  }

 private:
  Vec<D>* target_;
  Vec<D> innerStrips_{};
  Vec<D> endStrips_{};
  Vec<D> endLayers_{};
};

// Calls body with the direction as a compile-time constant.
template <class Body>
[[gnu::always_inline]] inline auto withDirection(Direction direction, const Body& body) {
  return direction == Direction::Forward ? body(std::integral_constant<Direction, Direction::Forward>())
                                         : body(std::integral_constant<Direction, Direction::Backward>());
}

}  // namespace vivarium
