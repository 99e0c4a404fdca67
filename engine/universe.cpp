#include "universe.hpp"

#include <utility>

#include "formats/formats.hpp"
#include "refusals.hpp"
#include "rules/notation.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"
#include "tree/soup.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

// Nothing that starts nearer than 2^kFarBits, and runs for fewer generations, can reach the limit.
constexpr int kFarBits = kLimitBits - 100;
constexpr int64_t kLargestSoup = int64_t{1} << 28;
constexpr int kWidestViewport = 1 << 15;

Document emptyDocument(const std::shared_ptr<Budget>& budget) {
  try {
    return {.pattern = Pattern(std::make_shared<Store>(shapeOf(Rule()), budget))};
  } catch (const std::bad_alloc&) {
    throw refusals::memoryLimit(budget->limit());
  }
}

CellList listCells(const Pattern& pattern, const States& states, const Point& origin, size_t limit) {
  CellList list{origin};
  list.complete = forEachCell(pattern, origin, [&](const Offset& at, Code code) {
    if (list.cells.size() == limit) return false;
    list.cells.push_back({static_cast<int32_t>(at[0]), static_cast<int32_t>(at[1]),
                          static_cast<int32_t>(at[2]), states.numberOf(code)});
    return true;
  });
  return list;
}

std::optional<Rule> chosenRule(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(parseLoneRule(text));
}

}  // namespace

std::vector<PrintedGeneration> printedGenerations(std::string_view text, std::string_view rule) {
  const auto budget = std::make_shared<Budget>(Universe::kDefaultMemoryLimit);
  std::vector<PrintedGeneration> printed;
  size_t room = 4'000'000;
  for (const Document& document : readGenerations(text, chosenRule(rule), budget)) {
    const std::optional<Box> frame = textFrameOf(document);
    const Box box = frame.value_or(Box());
    const bool isTooWide = box.longestSide() > INT32_MAX;
    CellList list =
        isTooWide ? CellList() : listCells(document.pattern, States(document.rule), box.min, room);
    if (isTooWide || !list.complete) {
      throw Error(Error::Code::TooLarge, say("These generations are too large to check.",
                                             "Ces générations sont trop grandes pour être vérifiées."));
    }
    room -= list.cells.size();
    printed.push_back({ruleText(document.rule), document.generation, frame, std::move(list)});
  }
  return printed;
}

// Out of memory, it gives up the tiles and the caches and tries once more.
template <class Operation>
auto Universe::withinBudget(const Operation& operation) {
  for (bool isRetry = false;; isRetry = true) {
    try {
      if (isRetry) {
        stepper_->setPattern(Pattern(pattern()));
        pattern().store().collect(Store::Memos::Drop);
      }
      return operation();
    } catch (const std::bad_alloc&) {
      if (isRetry) throw refusals::memoryLimit(budget_->limit());
    }
  }
}

Universe::Universe(Algorithm algorithm, uint64_t memoryLimit)
    : algorithm_(algorithm),
      budget_(std::make_shared<Budget>(memoryLimit)),
      document_(emptyDocument(budget_)),
      states_(document_.rule) {
  adopt(document_);
}

std::unique_ptr<Universe> Universe::clone() {
  return withinBudget([&] {
    auto copy = std::make_unique<Universe>(algorithm_, budget_->limit());
    Document twin = document();
    const auto store = std::make_shared<Store>(twin.pattern.shape(), copy->budget_);
    twin.pattern = converted(twin.pattern, store, states_.codesFor(states_));
    copy->adopt(std::move(twin));
    return copy;
  });
}

Document Universe::document() {
  Document whole = document_;
  whole.pattern = pattern();
  return whole;
}

void Universe::adopt(Document document) {
  const std::shared_ptr<Store> oldStore = document_.pattern.sharedStore();
  const bool isSameStore = oldStore == document.pattern.sharedStore();
  if (!stepper_ || !isSameStore || document.rule != document_.rule) {
    stepper_ = makeStepper(document.rule, document.pattern, algorithm_);
    states_ = States(document.rule);
    population_ = CellCounter(states_.populationMask());
    std::vector<Code> codes(states_.count());
    for (int state = 0; state < states_.count(); ++state) codes[state] = states_.codeOf(state);
    census_ = Census(std::move(codes));
  }
  setPattern(document.pattern);
  document.pattern = document.pattern.withRoot(0);
  document_ = std::move(document);
  // Snapshots may keep the old store, and nothing else would ever clear its garbage.
  if (!isSameStore && oldStore.use_count() > 1) oldStore->collect(Store::Memos::Drop);
}

void Universe::setPattern(const Pattern& pattern) {
  stepper_->setPattern(pattern);
  isFarFlung_ = pattern.level() > kFarBits;
  for (const BigInt& coordinate : pattern.origin())
    isFarFlung_ = isFarFlung_ || coordinate.bitLength() > kFarBits;
}

void Universe::load(std::string_view text, std::string_view rule) {
  const std::optional<Rule> chosen = chosenRule(rule);
  withinBudget([&] { adopt(readDocument(text, chosen, budget_)); });
}

std::string Universe::save(std::string_view format, Language language) {
  return withinBudget([&] { return writeDocument(document(), format, language); });
}

void Universe::growFrame() {
  withinBudget([&] { document_.frame = textFrameOf(document()); });
}

void Universe::setRule(std::string_view text, const std::optional<BigInt>& keepPlane) {
  const Rule rule = parseLoneRule(text);
  withinBudget([&] {
    Document changed = document();
    Pattern& cells = changed.pattern;
    const bool losesDimension = rule.dimensions() < changed.rule.dimensions();
    if (losesDimension && keepPlane) cells = cells.moved({0, 0, -*keepPlane});
    if (const std::optional<Box> box = boundsOf(cells); box && !rule.space().contains(*box)) {
      if (!keepPlane) throw refusals::ruleDropsCells(rule);
      cells = inside(cells, rule.space());
    }
    const std::vector<Code> codes = States(rule).codesFor(states_);
    if (shapeOf(rule) != cells.shape() || codes != states_.codesFor(states_)) {
      cells = converted(cells, std::make_shared<Store>(shapeOf(rule), budget_), codes);
    }
    if (losesDimension) changed.frame.reset();
    changed.rule = rule;
    adopt(std::move(changed));
  });
}

void Universe::setGeneration(const BigInt& generation) {
  if (generation.isNegative() || generation.bitLength() > kLimitBits) throw refusals::beyondLastGeneration();
  // Sleeping tiles rely on the generation's parity.
  stepper_->setPattern(Pattern(pattern()));
  document_.generation = generation;
}

void Universe::requireRoomToGrow(const BigInt& generations) {
  isFarFlung_ = isFarFlung_ || generations.bitLength() > kFarBits;
  const std::optional<Box> box = isFarFlung_ ? bounds() : std::nullopt;
  if (!box) return;
  const Box reach = box->grown(diagonal(generations, rule().dimensions()));
  for (int axis = 0; axis < 3; ++axis) {
    if (axis < 2 && rule().edges && rule().edges->side(axis) > 0) continue;
    if (std::max(-reach.min[axis], reach.max[axis]).bitLength() > kLimitBits) throw refusals::beyondSpace();
  }
}

BigInt Universe::advance(const BigInt& generations, double milliseconds) {
  budget_->setStretched(false);
  return run(generations, milliseconds);
}

BigInt Universe::replay(const BigInt& generations, double milliseconds) {
  budget_->setStretched(true);
  return run(generations, milliseconds);
}

BigInt Universe::run(const BigInt& generations, double milliseconds) {
  if (generations.isNegative()) throw refusals::outOfRange("generations");
  const BigInt start = generation();
  const BigInt target = start + generations;
  if (target.bitLength() > kLimitBits) throw refusals::beyondLastGeneration();
  requireRoomToGrow(generations);
  try {
    stepper_->advance(document_.generation, target, Deadline::in(milliseconds));
  } catch (const std::bad_alloc&) {
    throw refusals::stoppedAtMemoryLimit(budget_->limit(), generation());
  }
  return generation() - start;
}

BigInt Universe::population() {
  const std::optional<uint64_t> count = stepper_->quickCount(states_.populationMask());
  return count ? static_cast<int64_t>(*count) : withinBudget([&] { return population_.count(pattern()); });
}

std::vector<double> Universe::census() {
  return withinBudget([&] { return census_.count(pattern()); });
}

std::optional<Box> Universe::bounds() {
  return withinBudget([&] { return boundsOf(pattern()); });
}

int Universe::get(const Point& cell) {
  return withinBudget([&] { return states_.numberOf(pattern().at(cell)); });
}

CellList Universe::cellsIn(const Box& box, size_t limit) {
  if (box.longestSide() > INT32_MAX) throw refusals::outOfRange("box");
  return withinBudget([&] { return listCells(inside(pattern(), box), states_, box.min, limit); });
}

std::optional<CellList> Universe::cellsAfter(SnapshotId snapshot, const std::optional<Point>& previous) {
  const Document& moment = snapshotAt(snapshot);
  const std::optional<Pattern> part = nextPart(moment.pattern, previous);
  if (!part) return std::nullopt;
  return listCells(*part, States(moment.rule), part->origin(), SIZE_MAX);
}

Raster Universe::render(const Viewport& view) {
  const bool isSound = std::min({view.width, view.height, view.scale}) >= 0 && view.scale <= kMaxLevel &&
                       std::max(view.width, view.height) <= kWidestViewport &&
                       (view.axis == 2 || rule().dimensions() == 3);
  if (!isSound) throw refusals::outOfRange("viewport");
  return withinBudget([&] { return renderer_.render(pattern(), view, states_.numbers()); });
}

void Universe::setCells(const CellList& list) {
  if (list.cells.empty()) return;
  withinBudget([&] {
    std::vector<CellEdit> edits;
    edits.reserve(list.cells.size());
    for (const auto& [x, y, z, state] : list.cells) {
      if (state < 0 || state >= states_.count()) throw refusals::noSuchState(rule(), state);
      edits.push_back({{x, y, z}, states_.codeOf(state)});
    }
    const Box box = boxAround(list.origin, edits);
    if (!rule().space().contains(box)) {
      const bool isOffPlane = rule().dimensions() == 2 && !(box.min[2].isZero() && box.max[2].isZero());
      throw rule().edges || isOffPlane ? refusals::outsideGrid(rule()) : refusals::beyondSpace();
    }
    setPattern(edited(pattern(), list.origin, edits));
  });
}

void Universe::clear(const std::optional<Box>& box) {
  withinBudget(
      [&] { setPattern(box ? outside(pattern(), *box).shrunk() : Pattern(pattern().sharedStore())); });
  if (!box) document_.frame.reset();
}

void Universe::fillRandom(const Box& box, double density, uint32_t seed) {
  if (!(density >= 0 && density <= 1)) throw refusals::outOfRange("density");
  const Box onGrid = box.intersection(rule().space());
  if (onGrid.isEmpty()) return;
  if (onGrid.side(0).toDouble() * onGrid.side(1).toDouble() * onGrid.side(2).toDouble() > kLargestSoup) {
    throw refusals::soupTooLarge(kLargestSoup);
  }
  std::vector<Code> codes;
  for (int state = 0; state < states_.count(); ++state) {
    if (states_[state].kind == State::Kind::Alive) codes.push_back(states_.codeOf(state));
  }
  withinBudget([&] {
    setPattern(
        overlaid(outside(pattern(), onGrid), soup(pattern().sharedStore(), onGrid, density, codes, seed)));
  });
}

Universe::SnapshotId Universe::snapshot() {
  withinBudget([&] { snapshots_.emplace(lastSnapshot_ + 1, document()); });
  return ++lastSnapshot_;
}

const Document& Universe::snapshotAt(SnapshotId snapshot) const {
  const auto found = snapshots_.find(snapshot);
  if (found == snapshots_.end()) throw refusals::outOfRange("snapshot");
  return found->second;
}

void Universe::restore(SnapshotId snapshot) { adopt(snapshotAt(snapshot)); }

Identity Universe::identify(int maxPeriod, double milliseconds) {
  const Deadline deadline = Deadline::in(milliseconds);
  try {
    return vivarium::identify(rule(), Pattern(pattern()), generation().bit(0), maxPeriod, deadline);
  } catch (const std::bad_alloc&) {
    return {};  // whatever outgrows the memory is not periodic within it
  }
}

Explanation Universe::explain(const Point& cell) {
  return withinBudget([&] { return vivarium::explain(rule(), pattern(), generation().bit(0), cell); });
}

}  // namespace vivarium
