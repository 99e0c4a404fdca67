// Planes and tori, on top of an infinite grid. The pattern is dressed so that the infinite grid
// behaves like the bounded one for some generations, and cropped when somebody looks at it:
//   a plane gets a fence on which nothing is born, as far along its edges as light can reach;
//   a torus gets a margin of copies of itself, which stays good for as many generations as it is wide.
#include <algorithm>

#include "rules/states.hpp"
#include "stepping/stepper.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

class BoundedStepper final : public Stepper {
 public:
  BoundedStepper(const Rule& rule, const Pattern& pattern, Algorithm algorithm)
      : edges_(rule.edges.value_or(Edges())),
        space_(rule.space()),
        fence_(States(rule).fence()),
        inner_(makeUnboundedStepper(rule, pattern, algorithm)),
        cropped_(pattern) {}

  const Pattern& pattern() override {
    if (!cropped_) {
      const Pattern& dressed = inner_->pattern();
      const Budget::Overdraft onlyTheEdges(dressed.store().budget());
      cropped_ = inside(dressed, space_).shrunk();
    }
    return *cropped_;
  }

  void setPattern(const Pattern& pattern) override {
    inner_->setPattern(pattern);
    cropped_ = pattern;
    goodFor_ = 0;
    landmark_.reset();
  }

  std::optional<uint64_t> quickCount(Code /*mask*/) const override { return std::nullopt; }

  void advance(BigInt& generation, const BigInt& target, Deadline deadline) override {
    while (generation < target) {
      if (goodFor_.isZero()) {
        withRoom(pattern().store(), [&] {
          if (fence_ == 0) skipLaps(generation, target);
          dress(target - generation);
        });
      }
      const BigInt start = generation;
      cropped_.reset();
      try {
        inner_->advance(generation, std::min(target, start + goodFor_), deadline);
      } catch (const std::bad_alloc&) {
        goodFor_ = 0;
        throw;
      }
      goodFor_ -= generation - start;
      if (deadline.hasPassed()) return;
    }
  }

 private:
  struct Landmark {
    Pattern pattern;
    BigInt generation;
    BigInt patience;
  };

  void dress(const BigInt& wanted) {
    const std::optional<Box> bounds = boundsOf(pattern());
    BigInt reach = wanted;
    Pattern dressed = pattern();
    if (bounds && fence_ != 0) {
      reach = fenceReach_ = std::min(fenceReach_ << 1, std::max(wanted, BigInt(kLeastFenceReach)));
      dressed = fenced(dressed, bounds->grown(diagonal(reach, 2)));
    } else if (bounds) {
      reach = distanceToEdges(*bounds);
      if (reach < margin()) {
        reach = margin();
        dressed = wrapped(wrapped(dressed, 0), 1);
      }
    }
    inner_->setPattern(dressed);
    goodFor_ = reach;
  }

  Pattern fenced(const Pattern& pattern, const Box& reachable) const {
    const Box withFence = space_.grown(diagonal(1, 2)).intersection(reachable);
    const Pattern whole = pattern.covering(withFence);
    return overlaid(whole, outside(filled(whole, withFence, fence_), space_)).shrunk();
  }

  BigInt distanceToEdges(const Box& bounds) const {
    BigInt least = BigInt::powerOfTwo(kLimitBits);
    for (int axis = 0; axis < 2; ++axis) {
      if (edges_.side(axis) == 0) continue;
      least = std::min({least, bounds.min[axis] - space_.min[axis], space_.max[axis] - bounds.max[axis]});
    }
    return least;
  }

  // Wide enough to repay the copying, and narrow enough not to multiply the area.
  int64_t margin() const {
    const int64_t side = std::min(edges_.width > 0 ? edges_.width : edges_.height,
                                  edges_.height > 0 ? edges_.height : edges_.width);
    return std::min(4 * side, std::clamp<int64_t>(side / 256 * 32, 32, 128));
  }

  Pattern wrapped(const Pattern& pattern, int axis) const {
    const int64_t side = edges_.side(axis);
    const Box withMargin = space_.grown(diagonal(margin(), 2));
    Pattern result = pattern;
    for (int64_t distance = side; side > 0 && distance - side < margin(); distance += side) {
      for (const int64_t shift : {-distance, distance}) {
        Point by;
        by[axis] = shift;
        result = overlaid(result, inside(pattern.moved(by), withMargin));
      }
    }
    return result.shrunk();
  }

  // HashLife cannot leap past a torus's margin, but sooner or later a torus repeats itself. Brent's
  // method finds that with one remembered pattern; only even laps count, as some rules alternate.
  void skipLaps(BigInt& generation, const BigInt& target) {
    if (target - generation < kWorthLookingForLaps) return;
    const Pattern current = tightlyFramed(pattern());
    if (!landmark_) {
      landmark_ = {current, generation, margin()};
      return;
    }
    const BigInt lap = generation - landmark_->generation;
    const Pattern& seen = landmark_->pattern;
    if (lap > 0 && !lap.bit(0) && current.root() == seen.root() && current.extent() == seen.extent()) {
      generation = target - (target - generation) % lap;
      landmark_.reset();
    } else if (lap >= landmark_->patience) {
      landmark_ = {current, generation, lap << 1};
    }
  }

  static constexpr int64_t kLeastFenceReach = 4096;
  static constexpr int64_t kWorthLookingForLaps = 1 << 14;

  Edges edges_;
  Box space_;
  Code fence_;
  std::unique_ptr<Stepper> inner_;
  std::optional<Pattern> cropped_;
  BigInt goodFor_;  // generations until the dressing must be renewed
  BigInt fenceReach_ = kLeastFenceReach;
  std::optional<Landmark> landmark_;
};

}  // namespace

std::unique_ptr<Stepper> makeStepper(const Rule& rule, const Pattern& pattern, Algorithm algorithm) {
  if (!rule.edges) return makeUnboundedStepper(rule, pattern, algorithm);
  return std::make_unique<BoundedStepper>(rule, pattern, algorithm);
}

}  // namespace vivarium
