#include "kata/program.hpp"

namespace vivarium::kata {

Program::Program(const Rule& rule, Edges edges, const Flaw& flaw)
    : rule(&rule), edges(edges), flaw(flaw), counts(rule.counts), weights(rule.directions.size(), 1) {
  if (flaw.bug == Bug::CountsItself) counts.survival >>= 1;
  if (flaw.bug == Bug::Unchanged) counts = {0, ~uint64_t{0}};
}

Neighbours::Neighbours(const Program& program, const Grid& grid)
    : rule_(*program.rule), grid_(grid), count_(rule_.neighbourCount()) {
  // This stays negative when the shares of the other axes are added to it.
  constexpr int kNowhere = -(1 << 28);
  const Flaw& flaw = program.flaw;
  for (int axis = 0, stride = 1; axis < 3; stride *= grid.size[axis++]) {
    const int side = grid.size[axis];
    std::vector<int>& shares = shares_[axis];
    for (int along = -1; along <= side; ++along) shares.push_back(along * stride);
    // A flat array checks only the whole index. In the other form it checks the row, but not the column.
    if (flaw.bug == Bug::SpillsOver && (axis == 0 || !flaw.isOtherForm)) continue;
    const bool wraps = program.edges == Edges::Wrapped;
    const Bug bug = (flaw.axes >> axis & 1) != 0 ? flaw.bug : Bug::None;
    shares.front() = wraps || bug == Bug::NegativeIndex ? (side - 1) * stride : kNowhere;
    shares.back() = wraps ? 0 : kNowhere;
    if (bug == Bug::SkipsFirst) shares[1] = kNowhere;
  }
}

namespace {

class Step {
 public:
  Step(const Program& program, Grid grid, bool isFirstStep, Target* target)
      : program_(program),
        rule_(*program.rule),
        flaw_(program.flaw),
        target_(target),
        // The other form of swapped axes reads its input one way, and prints every later grid the other way.
        swaps_(has(Bug::SwappedAxes) && (isFirstStep || !flaw_.isOtherForm)),
        old_(std::move(grid)),
        next_(old_),
        neighbours_(program, has(Bug::InPlace) || (has(Bug::SharedBuffer) && !isFirstStep) ? next_ : old_) {}

  std::optional<Grid> run() {
    const auto [outer, middle, inner] = flaw_.loops;
    const Place end = old_.end();
    Place at;
    for (at[outer] = old_.corner[outer]; at[outer] < end[outer]; ++at[outer]) {
      for (at[middle] = old_.corner[middle]; at[middle] < end[middle]; ++at[middle]) {
        // The other form of a count that is not reset starts again on each row.
        if (flaw_.isOtherForm) count_ = 0;
        for (at[inner] = old_.corner[inner]; at[inner] < end[inner]; ++at[inner]) {
          if (!update(at)) return std::nullopt;
        }
      }
    }
    if (has(Bug::SharedRows)) shareRows();
    return swaps_ ? next_.transposed() : std::move(next_);
  }

 private:
  bool has(Bug bug) const { return flaw_.bug == bug; }

  // Returns false once the target is out of reach.
  bool update(const Place& at) {
    if (!has(Bug::CountNotReset)) count_ = 0;
    neighbours_.forEach(
        at, [&](int way, uint8_t state) { count_ += rule_.alive[state] * program_.weights[way]; });
    uint8_t& cell = next_.cells[next_.indexOf(at)];
    if (has(Bug::FrozenBorder) && !old_.grown(Place{} - rule_.reach).contains(at)) {
      // The other form writes into a new grid, whose border stays empty.
      if (flaw_.isOtherForm) cell = 0;
    } else {
      cell = fateOf(at, cell);
    }
    if (target_ == nullptr || has(Bug::SharedRows) || target_->allows(swaps_ ? transposed(at) : at, cell))
      return true;
    target_->misses.push_back(at);
    return target_->misses.size() <= target_->tolerance;
  }

  uint8_t fateOf(const Place& at, uint8_t state) const {
    const bool isAlive = rule_.alive[state] != 0;
    const bool lives = program_.counts.lives(isAlive, count_);
    if (!isAlive && !lives) return has(Bug::ForgetsCorpses) ? 0 : state;
    if (!isAlive) return coloured(at, rule_.isCorpse(state) ? rule_.neutralZombie() : 1, 0);
    if (!lives && (!rule_.isZombie(state) || has(Bug::MortalZombies))) {
      // In the other form, a zombie that dies leaves no corpse.
      return rule_.zombies && !(rule_.isZombie(state) && flaw_.isOtherForm) ? rule_.corpse() : 0;
    }
    if (!has(Bug::RecoloursSurvivors)) return state;
    // In the other form, a survivor with no majority round it keeps its colour.
    const int colour = rule_.colourOf(state);
    return coloured(at, state - colour, flaw_.isOtherForm ? colour : 0);
  }

  // The state of the same kind as `neutral`, in the colour of most of the live neighbours.
  uint8_t coloured(const Place& at, int neutral, int colourOfTie) const {
    if (!rule_.colours) return neutral;
    std::array<int, 8> votes{};
    neighbours_.forEach(at, [&](int way, uint8_t state) {
      if (rule_.alive[state] != 0) votes[rule_.colourOf(state)] += program_.weights[way];
    });
    for (int colour = 0; colour < 8; ++colour) {
      if (2 * votes[colour] > count_) return neutral + colour;
      // Only the printed grid can tell which parent such a program picks.
      if (has(Bug::NeverNeutral) && votes[colour] > 0 &&
          (votes[colourOfTie] == 0 || target_ == nullptr || target_->allows(at, neutral + colour)))
        colourOfTie = colour;
    }
    return neutral + colourOfTie;
  }

  // Every row is the one that was written last. The other form writes only its live cells, so they add up.
  void shareRows() {
    const auto shared = [&](Place at) -> uint8_t& {
      for (int axis = 1; axis < 3; ++axis)
        at[axis] = (flaw_.axes >> axis & 1) != 0 ? old_.corner[axis] : at[axis];
      return old_.cells[old_.indexOf(at)];
    };
    old_ = Grid(Frame(old_));
    next_.forEachPlace([&](const Place& at) {
      if (!flaw_.isOtherForm || next_.at(at) != 0) shared(at) = next_.at(at);
    });
    next_.forEachPlace([&](const Place& at) { next_.set(at, shared(at)); });
  }

  const Program& program_;
  const Rule& rule_;
  const Flaw flaw_;
  Target* target_;
  bool swaps_;
  Grid old_;
  Grid next_;
  Neighbours neighbours_;
  int count_ = 0;
};

}  // namespace

std::optional<Grid> step(const Program& program, const Grid& grid, bool isFirstStep, Target* target) {
  const bool grows = program.edges == Edges::Infinite;
  return Step(program, grows ? grid.reframed(grid.bounds().grown(program.rule->reach)) : grid, isFirstStep,
              target)
      .run();
}

}  // namespace vivarium::kata
