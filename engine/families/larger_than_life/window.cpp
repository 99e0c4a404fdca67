#include "families/larger_than_life/window.hpp"

#include <algorithm>

namespace vivarium::ltl {
namespace {

constexpr int kVerdictBytes = 1 << 13;
constexpr double kMostWorkInSlice = 1 << 25;
constexpr double kTapsInAUnitOfWork = 16;

int roundedUp(int value, int unit) { return (value + unit - 1) / unit * unit; }

// The number of zeros before each table, from which its first sums start. Taps reach back into them by two
// rows and a few cells.
int leadingZeros(const Rule& rule) { return 3 * roundedUp(kWidestTile + 2 * rule.reach(), kVectorCells); }

Bytes inEveryLane(int64_t value, int laneBytes) {
  Bytes lanes{};
  for (int i = 0; i < kVectorCells; ++i) lanes[i] = static_cast<uint8_t>(value >> 8 * (i % laneBytes));
  return lanes;
}

}  // namespace

Window::Window(const Rule& rule, Budget& budget)
    : rule_(rule),
      budget_(budget),
      orientations_(rule.layout == Grid::Layout::Triangular ? 2 : 1),
      verdicts_(budget, orientations_.size() * kVerdictBytes) {
  for (size_t i = 0; i < orientations_.size(); ++i)
    orientations_[i].stencil = stencilOf(rule, i == 1, budget);
  const int extraMiddle = orientations_[0].stencil.extraMiddle;
  kernel_ = &sumKernelFor(rule.sums.high + extraMiddle - rule.sums.low);
  const int lane = kernel_->laneBytes;
  for (const bool odd : {false, true}) {
    const Conditions conditions = rule.storedConditions(odd);
    for (const uint8_t verdict : {kBorn, kSurvives}) {
      for (const auto [low, high] :
           within(verdict == kBorn ? conditions.birth : conditions.survival, rule.sums)) {
        tests_[odd ? 1 : 0].push_back({inEveryLane(low + (verdict == kBorn ? 0 : extraMiddle), lane),
                                       inEveryLane(high - low, lane), inEveryLane(verdict, lane)});
      }
    }
  }
  assignTables();
}

// Gives a slot in memory to each table that has taps. The base table is built in slot 0, and if it has no
// taps, the last table made from it overwrites it there.
void Window::assignTables() {
  std::array<bool, 4> isUsed{};
  for (const Orientation& orientation : orientations_) {
    for (const Stencil::Tap& tap : orientation.stencil.taps) isUsed[tap.table] = true;
  }
  int count = 0;
  for (int table = Stencil::kBase; table >= 0; --table) {
    if (isUsed[table]) slots_[table] = count++;
  }
  slotCount_ = std::max(count, 1);
}

uint8_t* Window::table(int index) const {
  return &tables_[index * tableBytes_ + leadingZeros(rule_) * kernel_->laneBytes];
}

// A vector of sums is made from the row above, give or take a cell, so a row is at least two vectors.
int Window::strideFor(int width) const {
  return std::max(2 * kVectorCells, roundedUp(width + 2 * rule_.reach(), kVectorCells));
}

uint64_t Window::bytes() const {
  const uint64_t taps = orientations_.size() * orientations_[0].stencil.taps.size();
  return cells_.size() + tables_.size() + verdicts_.size() +
         taps * (sizeof(Stencil::Tap) + sizeof(Judgement::Tap));
}

double Window::workPerCell() const {
  const size_t taps = orientations_.size() * orientations_[0].stencil.taps.size();
  return static_cast<double>(taps + 1) * kernel_->laneBytes / kTapsInAUnitOfWork;
}

double Window::workFor(int width, int height) const {
  return strideFor(width) * (height + 2.0 * rule_.range) * kernel_->laneBytes +
         workPerCell() * width * height;
}

int Window::rowsInSlice(int width) const {
  return static_cast<int>(std::clamp<double>(kMostWorkInSlice / workPerCell() / width, 1, kWidestTile));
}

int Window::rowsAtOnce() const { return kVerdictBytes / roundedUp(width_, SumKernel::kCellsAtOnce); }

void Window::reserve(int width, int height) {
  const size_t capacity = strideFor(width) * (height + 2 * rule_.range) + 2 * SumKernel::kCellsAtOnce;
  if (capacity <= cells_.size()) return;
  cells_ = {};
  tables_ = {};
  tableBytes_ = (leadingZeros(rule_) + static_cast<int>(capacity)) * kernel_->laneBytes;
  tables_ = Buffer<uint8_t>(budget_, static_cast<size_t>(tableBytes_) * slotCount_);
  // The lists of taps get their full length here, and keep it at any other stride.
  for (Orientation& orientation : orientations_) placeTaps(orientation);
  cells_ = Buffer<uint8_t>(budget_, capacity);
}

Rows Window::open(int width, int height) {
  const int stride = strideFor(width);
  width_ = width;
  size_ = stride * (height + 2 * rule_.range);
  if (std::exchange(stride_, stride) != stride) {
    for (Orientation& orientation : orientations_) placeTaps(orientation);
  }
  return {cells_.data(), stride_};
}

void Window::placeTaps(Orientation& orientation) const {
  auto& [stencil, pairs, taps] = orientation;
  const auto count = [&](int weight) {
    return std::count_if(orientation.stencil.taps.begin(), orientation.stencil.taps.end(),
                         [&](const Stencil::Tap& tap) { return tap.weight == weight; });
  };
  pairs.resize(std::min(count(1), count(-1)));
  taps.clear();
  size_t added = 0;
  size_t taken = 0;
  for (const auto [table, x, y, weight] : stencil.taps) {
    const int offset = slots_[table] * tableBytes_ + (y * stride_ + x) * kernel_->laneBytes;
    if (weight == 1 && added < pairs.size()) {
      pairs[added++].added = offset;
    } else if (weight == -1 && taken < pairs.size()) {
      pairs[taken++].taken = offset;
    } else {
      taps.push_back({offset, weight});
    }
  }
}

void Window::buildTables() {
  const Stencil& stencil = orientations_[0].stencil;
  uint8_t* base = table(0);
  if (stencil.sumsAcross == 0) {
    kernel_->weigh(cells_.data(), rule_.stateWeights.empty() ? nullptr : rule_.stateWeights.data(), base,
                   size_);
  } else {
    kernel_->countAcross(cells_.data(), base, size_);
  }
  if (stencil.sumsAcross == 2) kernel_->sumAcross(base, base, size_);
  if (stencil.sumsDown) kernel_->sumDown(base, base, stride_, size_);
  for (int down = Stencil::kDownLeft; down <= Stencil::kDownRight; ++down) {
    if (slots_[down] >= 0)
      kernel_->sumDown(base, table(slots_[down]), stride_ + down - Stencil::kDown, size_);
  }
}

Rows Window::judge(int top, int height, bool oddGeneration, bool startsOdd) {
  const int lane = kernel_->laneBytes;
  const Rows tables = Rows{table(0), stride_ * lane}.from(rule_.reach() * lane, rule_.range + top);
  const Rows first = {verdicts_.data(), roundedUp(width_, SumKernel::kCellsAtOnce)};
  for (size_t i = 0; i < orientations_.size(); ++i) {
    const Orientation& orientation = orientations_[i];
    const Rows verdicts = {&verdicts_[i * kVerdictBytes], first.stride};
    kernel_->judge({orientation.pairs, orientation.taps, tests_[oddGeneration ? 1 : 0]}, tables, verdicts,
                   width_, height);
    if (i > 0) interleave(first, verdicts, width_, height, startsOdd);
  }
  return first;
}

}  // namespace vivarium::ltl
