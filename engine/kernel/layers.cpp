#include "kernel/layers.hpp"

#include "kernel/bit_sums.hpp"
#include "kernel/window.hpp"
#include "rules/states.hpp"

namespace vivarium {
namespace {

// Nothing is born on the fence around a bounded plane.
class Fence final : public Layer<2> {
 public:
  explicit Fence(int plane) : plane_(plane) {}

  void apply(const Stepping<2>& block) const override {
    for (int i = 0; i < Block<2>::kVectors; ++i) block.next[i] &= ~block.plane(plane_)[i];
  }

 private:
  int plane_;
};

template <int D>
class Zombies final : public Layer<D> {
 public:
  void apply(const Stepping<D>& block) const override {
    Vec<D>* died = block.plane(States::kDiedPlane);
    for (int i = 0; i < Block<D>::kVectors; ++i) {
      block.next[i] |= block.alive[i] & died[i];
      died[i] |= block.alive[i] & ~block.next[i];
    }
  }
};

// A cell that fails to survive counts up through its ages, and nothing is born on it meanwhile.
class Generations final : public Layer<2> {
  using V = Vec<2>;

 public:
  explicit Generations(int states) : lastAge_(states - 2), agePlanes_(static_cast<int>(bitsFor(lastAge_))) {}

  void apply(const Stepping<2>& block) const override {
    for (int i = 0; i < Block<2>::kVectors; ++i) {
      V dying{};
      V isLast = ~V{};
      for (int bit = 0; bit < agePlanes_; ++bit) {
        const V age = block.plane(1 + bit)[i];
        dying |= age;
        isLast &= (lastAge_ >> bit & 1) != 0 ? age : ~age;
      }
      block.next[i] &= ~dying;
      V carry = dying | (block.alive[i] & ~block.next[i]);
      for (int bit = 0; bit < agePlanes_; ++bit) {
        const V age = block.plane(1 + bit)[i];
        block.plane(1 + bit)[i] = (age ^ carry) & ~isLast;
        carry &= age;
      }
    }
  }

 private:
  int lastAge_;
  int agePlanes_;
};

// The three planes are the state number: 1, 3 and 5 live; 1 dies to 2, and 3 and 5 to 4; 4 is born
// as 3; and 6 is a wall, which kills the live cells beside it.
class History final : public Layer<2> {
  using V = Vec<2>;

 public:
  explicit History(const Rule& rule) {
    for (const Offset& offset : neighboursOf(rule.neighbourhood))
      distances_.push_back(Window<2>::distanceTo(offset));
  }

  void apply(const Stepping<2>& block) const override {
    std::array<Window<2>, 2> high;
    high[0].read(block.direction, block.job, 1);
    high[1].read(block.direction, block.job, 2);
    for (int i = 0; i < Block<2>::kVectors; ++i) {
      const auto wallAt = [&](int distance) { return high[0].at(i)[distance] & high[1].at(i)[distance]; };
      V besideWall{};
      for (const int distance : distances_) besideWall |= wallAt(distance);

      const V alive = block.alive[i];
      V& two = block.plane(1)[i];
      V& four = block.plane(2)[i];
      const V wall = wallAt(0);
      const V marked = (alive & two) | (four & ~two);
      const V lives = block.next[i] &= ~(wall | (alive & besideWall));
      two = (lives & ((alive & two) | (~alive & marked))) | (~lives & ~marked & (alive | two));
      four = (lives & alive & four) | (~lives & (marked | wall));
    }
  }

 private:
  std::vector<int> distances_;
};

}  // namespace

template <int D>
std::vector<std::unique_ptr<Layer<D>>> layersOf(const Rule& rule) {
  std::vector<std::unique_ptr<Layer<D>>> layers;
  if constexpr (D == 2) {
    if (const Code fence = States(rule).fence())
      layers.push_back(std::make_unique<Fence>(std::countr_zero(fence)));
    if (rule.generations > 0) layers.push_back(std::make_unique<Generations>(rule.generations));
    if (rule.history) layers.push_back(std::make_unique<History>(rule));
  }
  if (rule.zombies) layers.push_back(std::make_unique<Zombies<D>>());
  if (rule.colours) layers.push_back(makeColoursLayer<D>(rule));
  return layers;
}

template std::vector<std::unique_ptr<Layer<2>>> layersOf(const Rule& rule);
template std::vector<std::unique_ptr<Layer<3>>> layersOf(const Rule& rule);

}  // namespace vivarium
