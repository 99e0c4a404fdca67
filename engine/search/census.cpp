#include "search/census.hpp"

#include "analysis/trend.hpp"

namespace vivarium {
namespace {

// The population is read at this interval in generations, which is a multiple of the usual periods.
constexpr int kStride = 12;
// The first attempt records just enough for blinkers and gliders.
constexpr int kShortestRecord = 4;
constexpr int kMostRecordedCells = 2'000'000;
// Tiles are never freed, so a fleet of spaceships could otherwise fill the memory with empty ones.
constexpr size_t kMostTiles = 1 << 17;
// When the separator remembers more shapes than this, it is replaced, so that memory does not keep growing.
constexpr uint32_t kMostShapes = 1 << 14;

std::unique_ptr<AnyKernel> kernelOf(const Automaton& rule) {
  std::unique_ptr<AnyKernel> kernel = rule.transition().makeKernel();
  const Grid::Layout layout = rule.grid().layout();
  const bool isFlat = layout == Grid::Layout::Square || layout == Grid::Layout::Hexagonal;
  if (kernel && isFlat && kernel->planes() == 1 && !rule.topology().isBounded()) return kernel;
  throw Error(Error::Code::UnsupportedRule, Message("board.unfitForCensus", rule.text()));
}

}  // namespace

Census::Census(const Automaton& rule)
    : rule_(rule),
      kernel_(kernelOf(rule)),
      stepper_(*kernel_->in<2>()),
      budget_(std::make_shared<Budget>(UINT64_MAX)) {}

void Census::advance(int generations) {
  while (generations > 0) {
    const int some = std::min(generations, kStride - stepper_.generation() % kStride);
    stepper_.advance(some);
    generations -= some;
    if (stepper_.generation() % kStride == 0) populations_.push_back(stepper_.population());
  }
}

Ash Census::separate(int length) {
  const int lead = Separator::leadFor(length);
  advance((stepper_.generation() + lead) % 2);
  record_.clear();
  for (int time = -lead; time <= length; ++time) {
    if (record_.size() > 2 * kMostRecordedCells) return {.needsLongerRecord = true};
    stepper_.list(time, record_);
    advance(1);
  }
  return separator_->separate(record_, length, Separator::Active::GiveUp);
}

std::optional<Ash> Census::settle(const Soup& soup) {
  stepper_.load(soup);
  populations_.clear();
  double nextAttempt = 0;
  int failures = 0;
  int failedPopulation = 0;
  while (stepper_.generation() < kMostGenerations && stepper_.tileCount() < kMostTiles) {
    advance(kStride - stepper_.generation() % kStride);
    const int now = stepper_.generation();
    const int population = populations_.back();
    if (population == 0) return Ash();
    if (population > kMostCells) break;
    if (now < nextAttempt) continue;

    // Longer periods are rare, and cost more to look for.
    const size_t looksBack = populations_.size() % 8 == 0 ? populations_.size() : 3;
    const int strides =
        periodOf(std::span(populations_).last(std::min(looksBack, populations_.size())), Trend::Level, 2);
    if (strides == 0) continue;
    if (strides == 1 && population != failedPopulation) failures = 0;
    const int64_t wanted = failures == 0 && strides == 1
                               ? kShortestRecord
                               : int64_t{kStride} * strides << std::clamp(failures - 1, 0, 20);
    const int length = static_cast<int>(std::min<int64_t>({wanted, now, kMostRecordedCells / population}));
    Ash ash = separate(length);
    if (ash.isSettled()) return ash;
    if (ash.needsLongerRecord) {
      failedPopulation = population;
      nextAttempt = stepper_.generation() + (++failures > 2 ? now / 4 : 0);
    } else {
      nextAttempt = now + ash.firstContact + 2 * kStride;
    }
  }
  return std::nullopt;
}

SoupCounts Census::search(std::string_view seed, uint64_t first, uint64_t count, Deadline deadline) {
  if (!separator_ || separator_->shapeCount() > kMostShapes) separator_.emplace(rule_, budget_);
  SoupCounts counts;
  do {
    const uint64_t number = first + counts.soups;
    const std::optional<Ash> ash = settle(soupOf(seed, number));
    if (!ash) {
      counts.unsettled.push_back(number);
      continue;
    }
    counts.objects.resize(separator_->speciesCount());
    for (const Body& body : ash->objects) {
      SoupCounts::Objects& objects = counts.objects[body.species];
      if (objects.count++ == 0) objects.apgcode = separator_->species(body.species).apgcode;
      if (objects.samples.empty() || objects.samples.back() != number) objects.samples.push_back(number);
    }
  } while (++counts.soups < count && !deadline.hasPassed());
  std::erase_if(counts.objects, [](const SoupCounts::Objects& objects) { return objects.count == 0; });
  return counts;
}

}  // namespace vivarium
