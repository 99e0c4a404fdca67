// The Transition of Life-like rules, which chooses a kernel, explains cells and describes the rule.
#include <bit>

#include "circuit/circuit_kernel.hpp"
#include "families/counting.hpp"
#include "families/kernel_transition.hpp"
#include "families/life_like/kernels.hpp"
#include "families/life_like/rule_circuit.hpp"

namespace vivarium {
namespace {

class AlternatingKernel final : public Kernel<2> {
 public:
  AlternatingKernel(std::unique_ptr<Kernel<2>> even, std::unique_ptr<Kernel<2>> odd)
      : even_(std::move(even)), odd_(std::move(odd)) {}

  void step(Direction direction, bool oddGeneration, std::span<const Job<2>* const> jobs,
            Changes* changes) const override {
    (oddGeneration ? odd_ : even_)->step(direction, oddGeneration, jobs, changes);
  }
  bool alternates() const override { return true; }
  void prepareFor(int threadCount) const override {
    even_->prepareFor(threadCount);
    odd_->prepareFor(threadCount);
  }

 private:
  std::unique_ptr<Kernel<2>> even_;
  std::unique_ptr<Kernel<2>> odd_;
};

// Minimising and compiling take milliseconds, and every copy or analysis of a pattern makes a kernel. So
// the last few rules are remembered.
std::shared_ptr<CircuitPrograms> programsOf(const LifeLike& rule) {
  static std::array<std::pair<LifeLike, std::shared_ptr<CircuitPrograms>>, 16> known;
  static size_t oldest = 0;
  for (const auto& [knownRule, programs] : known) {
    if (programs && knownRule == rule) return programs;
  }
  auto programs = std::make_shared<CircuitPrograms>(circuitOf(rule));
  known[oldest++ % known.size()] = {rule, programs};
  return programs;
}

// Four or more counts in a row are listed as a range.
CountList listOf(uint32_t counts) {
  CountList list;
  while (counts != 0) {
    const int low = std::countr_zero(counts);
    const int inARow = std::countr_one(counts >> low);
    const int high = inARow < 4 ? low : low + inARow - 1;
    list.add(low, high);
    counts &= ~1U << high;
  }
  return list;
}

class LifeLikeTransition final : public KernelTransition {
 public:
  explicit LifeLikeTransition(const LifeLike& rule) : rule_(rule) {}

  std::unique_ptr<AnyKernel> makeKernel() const override {
    if (rule_.neighbourhood == Neighbourhood::Cube) return makeCubeKernel(rule_);
    if (rule_.dimensions() == 3) return makeWindowKernel(rule_);
    if (!alternates()) return kernel2d(false);
    return std::make_unique<AlternatingKernel>(kernel2d(false), kernel2d(true));
  }

  void giveReason(const States& states, bool oddGeneration, Explanation& cell) const override {
    const uint32_t survival = rule_.storedRule(oddGeneration).survival;
    explainByCount(states, std::countr_zero(survival), static_cast<int>(std::bit_width(survival)) - 1, cell);
  }

  std::vector<Message> description() const override {
    std::vector<Message> sentences = {Message("description.neighbours", rule_.neighbourCount())};
    if (rule_.table) {
      sentences.emplace_back("description.arrangements");
    } else {
      describeCounts(listOf(rule_.birth), listOf(rule_.survival), sentences);
    }
    if (rule_.hasB0()) sentences.emplace_back("description.background");
    return sentences;
  }

  bool alternates() const override { return rule_.storedRule(false) != rule_.storedRule(true); }
  bool isSymmetric() const override { return isSymmetric_; }

  std::optional<Counts> counts() const override {
    return rule_.table ? std::nullopt : std::optional(Counts{rule_.birth, rule_.survival});
  }

 private:
  std::unique_ptr<Kernel<2>> kernel2d(bool oddGeneration) const {
    LifeLike stored = rule_.storedRule(oddGeneration);
    stored.generations = 0;
    return stored == LifeLike() ? makeLifeKernel() : makeCircuitKernel(programsOf(stored));
  }

  LifeLike rule_;
  bool isSymmetric_ = rule_.isSymmetric();
};

}  // namespace

Definition definitionOf(const LifeLike& rule) {
  Definition definition{.grid = Grid(rule.neighbourhood),
                        .transition = std::make_shared<LifeLikeTransition>(rule)};
  if (rule.hasB0()) definition.variantObstacle = verbatim("B0");
  return definition;
}

}  // namespace vivarium
