#include "board/board.hpp"

#include <utility>

#include "base/threads.hpp"
#include "board/errors.hpp"
#include "formats/embedded_rule.hpp"
#include "formats/formats.hpp"
#include "rules/compile.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

// A pattern within 2^kFarBits of the origin cannot reach the limit of space in 2^kFarBits generations.
constexpr int kFarBits = kLimitBits - 100;
constexpr int kWidestViewport = 1 << 15;

Document emptyDocument(const std::shared_ptr<Budget>& budget) {
  hasMachineRunOut = false;
  try {
    return {life(), Pattern(std::make_shared<Store>(life().shape(), budget))};
  } catch (const std::bad_alloc&) {
    throw errors::outOfMemory(budget->limit());
  }
}

}  // namespace

void Board::dropCaches() {
  stepper_->setPattern(Pattern(pattern()));
  pattern().store().collect(Store::Memos::Drop);
}

std::shared_ptr<Budget> Board::shareBudget() {
  if (budget_->used() > budget_->limit() / 8) dropCaches();
  return budget_;
}

void Board::runWithRetry(FunctionRef<void()> operation) {
  for (bool isRetry = false;; isRetry = true) {
    hasMachineRunOut = false;
    try {
      if (isRetry) dropCaches();
      return operation();
    } catch (const std::bad_alloc&) {
      if (isRetry) throw errors::outOfMemory(budget_->limit());
    }
  }
}

Board::Board(Algorithm algorithm, uint64_t memoryLimit, Clock clock)
    : algorithm_(algorithm),
      clock_(clock),
      budget_(std::make_shared<Budget>(memoryLimit)),
      document_(emptyDocument(budget_)) {
  adopt(document_);
}

Document Board::document() {
  Document whole = document_;
  whole.pattern = pattern();
  return whole;
}

void Board::adopt(Document document) {
  const std::shared_ptr<Store> oldStore = document_.pattern.sharedStore();
  const bool isSameStore = oldStore == document.pattern.sharedStore();
  if (!stepper_ || !isSameStore || document.rule != document_.rule) {
    stepper_ = document.rule.makeStepper(document.pattern, algorithm_);
    population_ = CellCounter(document.rule.states().populationMask());
    stateCounter_ = StateCounter(document.rule.states().codes());
    ++ruleVersion_;
  }
  ages_.isOfAnotherTime = document.generation != ages_.generation();
  setPattern(document.pattern);
  document.pattern = document.pattern.withRoot(0);
  document_ = std::move(document);
  // Snapshots may keep the old store alive, and nothing else would ever collect its garbage.
  if (!isSameStore && oldStore.use_count() > 1) oldStore->collect(Store::Memos::Drop);
}

void Board::setPattern(const Pattern& pattern) {
  stepper_->setPattern(pattern);
  isNearLimit_ = pattern.level() > kFarBits;
  for (const BigInt& coordinate : pattern.origin())
    isNearLimit_ = isNearLimit_ || coordinate.bitLength() > kFarBits;
}

void Board::load(std::string_view text, std::string_view rule, std::string_view ruleFile,
                 std::string_view defaultRule, bool asksForFile) {
  ReadOptions options{.ruleFile = ruleFile, .asksForFile = asksForFile};
  if (!rule.empty()) {
    const EmbeddedRule found = ruleFile.empty() ? embeddedRuleIn(text) : EmbeddedRule{std::string(ruleFile)};
    options.rule = compileStandaloneRule(
        rule, {.file = found.file, .firstLineOfFile = found.firstLine, .asksForFile = asksForFile});
  }
  if (!defaultRule.empty()) options.defaultRule = compileStandaloneRule(defaultRule);
  withinBudget([&] { adopt(readDocument(text, options, budget_)); });
  ages_.forget();
}

std::string Board::save(std::string_view format, const GridWords& words) {
  return withinBudget([&] { return writeDocument(document(), format, words); });
}

std::vector<Message> Board::saveWarnings(std::string_view format) {
  return withinBudget([&] { return formatNamed(format).warnings(document()); });
}

bool Board::fitsTextGrid() {
  if (std::ranges::all_of(states().all(), &State::symbol)) return true;
  const std::vector<double> counts = stateCounts();
  for (int state = 0; state < states().count(); ++state) {
    if (counts[state] > 0 && states()[state].symbol() == 0) return false;
  }
  return true;
}

void Board::growFrame() {
  withinBudget([&] { document_.frame = keptFrameOf(document()); });
}

void Board::setRule(std::string_view text, const std::optional<BigInt>& keepPlane) {
  const Automaton rule = compileStandaloneRule(text);
  withinBudget([&] {
    Document changed = document();
    Pattern& cells = changed.pattern;
    const bool losesDimension = rule.dimensions() < changed.rule.dimensions();
    if (losesDimension && keepPlane) cells = cells.moved({0, 0, -*keepPlane});
    if (const std::optional<Box> box = boundsOf(cells); box && !rule.space().contains(*box)) {
      if (!keepPlane) throw errors::ruleDropsCells(rule);
      cells = inside(cells, rule.space());
    }
    const std::vector<Code> codes = rule.states().codesFor(states());
    if (rule.shape() != cells.shape() || codes != states().codesFor(states()))
      cells = converted(cells, std::make_shared<Store>(rule.shape(), budget_), codes);
    if (losesDimension) changed.frame.reset();
    changed.rule = rule;
    adopt(std::move(changed));
  });
}

void Board::setGeneration(const BigInt& generation) {
  if (generation.isNegative() || generation.bitLength() > kLimitBits) throw errors::beyondLastGeneration();
  // The stepper is restarted, because sleeping tiles rely on the parity of the generation.
  stepper_->setPattern(Pattern(pattern()));
  document_.generation = generation;
  ages_.forget();
}

void Board::requireWithinLimitAfter(const BigInt& generations) {
  isNearLimit_ = isNearLimit_ || generations.bitLength() > kFarBits;
  const std::optional<Box> box = isNearLimit_ ? bounds() : std::nullopt;
  if (!box) return;
  const Box reach = box->grown(diagonal(generations * rule().grid().range(), rule().dimensions()));
  for (int axis = 0; axis < 3; ++axis) {
    if (axis < 2 && rule().topology().side(axis) > 0) continue;
    if (std::max(-reach.min[axis], reach.max[axis]).bitLength() > kLimitBits) throw errors::beyondSpace();
  }
}

BigInt Board::advance(const BigInt& generations, double milliseconds) {
  budget_->setRaised(false);
  return run(generations, milliseconds);
}

BigInt Board::replay(const BigInt& generations, double milliseconds) {
  budget_->setRaised(true);
  return run(generations, milliseconds);
}

BigInt Board::run(const BigInt& generations, double milliseconds) {
  if (generations.isNegative()) throw errors::outOfRange("generations");
  const BigInt start = generation();
  const BigInt target = start + generations;
  if (target.bitLength() > kLimitBits) throw errors::beyondLastGeneration();
  requireWithinLimitAfter(generations);
  const threads::Limit limit(threads_);
  hasMachineRunOut = false;
  try {
    stepper_->advance(document_.generation, target, Deadline::in(milliseconds, clock_));
  } catch (const std::bad_alloc&) {
    throw errors::stoppedOutOfMemory(budget_->limit(), generation());
  }
  return generation() - start;
}

BigInt Board::population() {
  const std::optional<uint64_t> count = stepper_->quickCount(states().populationMask());
  return count ? static_cast<int64_t>(*count) : withinBudget([&] { return population_.count(pattern()); });
}

std::vector<double> Board::stateCounts() {
  return withinBudget([&] { return stateCounter_.count(pattern()); });
}

std::optional<Box> Board::bounds() {
  return withinBudget([&] { return boundsOf(pattern()); });
}

bool Board::fitsWithin(const Topology& edges) {
  const std::optional<Box> box = bounds();
  const auto fits = [&](int axis) { return edges.side(axis) <= 0 || box->side(axis) <= edges.side(axis); };
  return !box || (fits(0) && fits(1));
}

int Board::get(const Point& cell) {
  return withinBudget([&] { return states().numberOf(pattern().at(cell)); });
}

CellList Board::cellsIn(const Box& box, size_t limit) {
  if (box.longestSide() > INT32_MAX) throw errors::outOfRange("box");
  return withinBudget([&] { return listCells(inside(pattern(), box), states(), box.min, limit); });
}

std::optional<CellList> Board::cellsAfter(SnapshotId snapshot, const std::optional<Point>& previous) {
  const Document& saved = snapshotAt(snapshot);
  const std::optional<Pattern> part = nextPart(saved.pattern, previous);
  if (!part) return std::nullopt;
  return listCells(*part, saved.rule.states(), part->origin(), SIZE_MAX);
}

void Board::requireValid(const Viewport& view) const {
  const bool isValid = std::min({view.width, view.height, view.scale}) >= 0 && view.scale <= kMaxLevel &&
                       std::max(view.width, view.height) <= kWidestViewport &&
                       (view.axis == 2 || rule().dimensions() == 3);
  if (!isValid) throw errors::outOfRange("viewport");
}

Raster Board::render(const Viewport& view) {
  requireValid(view);
  return withinBudget(
      [&] { return renderer_.render(pattern(), view, states().numbers(), states().aliveMask()); });
}

std::vector<uint8_t> Board::renderAges(const std::optional<Viewport>& view) {
  if (view) requireValid(*view);
  if (!view || BigInt(std::max(view->width, view->height)) << view->scale > 2 * Ages::kReach) {
    ages_.centre.reset();
    ages_.forget();
    return {};
  }
  Point centre;
  centre[view->axis] = view->depth;
  centre[view->uAxis()] = view->left + (view->width << view->scale) / 2;
  centre[view->vAxis()] = view->top + (view->height << view->scale) / 2;
  ages_.centre = centre;
  noteAges();
  return ages_.render(*view);
}

bool Board::noteAges() {
  if (!ages_.centre) return false;
  withinBudget([&] { ages_.note(pattern(), states().aliveMask(), generation()); });
  return ages_.codes().has_value();
}

Faces Board::faces(const FacesRequest& request) {
  noteAges();
  return withinBudget([&] { return findFaces(pattern(), states(), request, ages_.codes()); });
}

Board::SnapshotId Board::snapshot() {
  withinBudget([&] { snapshots_.emplace(lastSnapshot_ + 1, document()); });
  return ++lastSnapshot_;
}

const Document& Board::snapshotAt(SnapshotId snapshot) const {
  const auto found = snapshots_.find(snapshot);
  if (found == snapshots_.end()) throw errors::outOfRange("snapshot");
  return found->second;
}

void Board::restore(SnapshotId snapshot) { adopt(snapshotAt(snapshot)); }

Identity Board::identify(int maxPeriod, double milliseconds) {
  const Deadline deadline = Deadline::in(milliseconds, clock_);
  try {
    return vivarium::identify(rule(), Pattern(pattern()), generation().bit(0), maxPeriod, deadline);
  } catch (const std::bad_alloc&) {
    return {};  // A pattern that outgrows the memory is reported as not known to repeat.
  }
}

std::optional<RuleRange> Board::ruleRange(int maxPeriod) {
  const int period = identify(maxPeriod).period;
  if (period == 0) return std::nullopt;
  return withinBudget([&] { return ruleRangeOf(rule(), Pattern(pattern()), generation().bit(0), period); });
}

Explanation Board::explain(const Point& cell) {
  if (!rule().space().contains({cell, cell})) {
    Explanation outside;
    outside.becauseOfWall();
    return outside;
  }
  return withinBudget([&] {
    const Topology& topology = rule().topology();
    const Box reach = Box{cell, cell}.grown(diagonal(rule().grid().range(), 2));
    return rule().transition().explain(rule(),
                                       topology.isJoined() ? topology.unwrapped(pattern(), reach) : pattern(),
                                       cell, generation().bit(0));
  });
}

}  // namespace vivarium
