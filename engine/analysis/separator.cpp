#include "analysis/separator.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "analysis/naming.hpp"

namespace vivarium {
namespace {

// Each track is widened by this much, so that rounding never hides a contact.
constexpr double kRoundingMargin = 1e-4;
// At most this many ways of joining one group's islands are compared. After that, the first way is taken.
constexpr int kMostChoices = 256;
constexpr size_t kLargestGroupWithChoices = 64;

// Returns whether the cells from `next` on repeat those from the start, moved on in time and place.
bool repeatsFrom(CellSpan cells, size_t next, int length) {
  const int period = cells[next].time;
  const Place step = cells[next].place - cells[0].place;
  size_t early = 0;
  for (; next < cells.size(); ++early, ++next) {
    const TimedCell& cell = cells[early];
    if (cells[next] != TimedCell{cell.place + step, cell.time + period, cell.state}) return false;
  }
  return cells[early].time > length - period;
}

}  // namespace

void Body::listAt(int64_t time, Place shift, TimedCells& list) const {
  const int64_t phase = (time % period + period) % period;
  shift += (time - phase) / period * step;
  for (const TimedCell& cell : cellsAt(cells, static_cast<int>(phase)))
    list.push_back({cell.place + shift, 0, cell.state});
}

Separator::Separator(const Automaton& rule, const std::shared_ptr<Budget>& budget)
    : rule_(rule),
      packing_(rule.dimensions()),
      islandFinder_(rule),
      alone_(rule, budget),
      verdicts_(*budget) {}

void Separator::findPeriod(Body& body) const {
  const CellSpan cells = body.cells;
  for (size_t next = 1; next < cells.size() && cells[0].time == 0; ++next) {
    const int period = cells[next].time;
    if (period == cells[next - 1].time || !repeatsFrom(cells, next, length_)) continue;
    if (period % 2 == 1 && rule_.transition().alternates()) continue;
    const Place step = cells[next].place - cells[0].place;
    if (!rule_.allowsTravel(packing_.unpack(step))) continue;
    body.period = period;
    body.step = step;
    return;
  }
}

Body Separator::bodyOf(TimedCells cells) const {
  Body body{std::move(cells)};
  findPeriod(body);
  if (body.period == 0) return body;
  Track& track = body.track;
  const Offset step = packing_.unpack(body.step);
  for (int axis = 0; axis < 3; ++axis) track.velocity[axis] = static_cast<double>(step[axis]) / body.period;
  for (const TimedCell& cell : body.cells) {
    if (cell.time == body.period) break;
    const Offset at = packing_.unpack(cell.place);
    for (int axis = 0; axis < 3; ++axis) {
      const double start = static_cast<double>(at[axis]) - cell.time * track.velocity[axis];
      track.low[axis] = std::min(track.low[axis], start);
      track.high[axis] = std::max(track.high[axis], start);
    }
  }
  // Across joined edges, anything may be near anything.
  track = track.grown(rule_.topology().isJoined() ? INFINITY : rule_.grid().range() + kRoundingMargin);
  return body;
}

// Verdicts are remembered under a 128-bit hash of one period's cells.
Separator::Verdict Separator::verdictOn(const Body& body) {
  const Place first = body.cells[0].place;
  uint64_t low = rule_.topology().isBounded() ? first : 0;
  if (rule_.grid().layout() == Grid::Layout::Triangular) {
    const auto [x, y, z] = packing_.unpack(first);
    low = low * 2 + ((x + y) & 1);
  }
  uint64_t high = ~low;
  for (const TimedCell& cell : body.cells) {
    if (cell.time > body.period) break;
    for (const uint64_t word : {cell.place - first, int64_t{cell.time} << 16 | cell.state}) {
      low = (low ^ low >> 29 ^ word) * 0x9E3779B97F4A7C15;
      high = (high ^ high >> 32 ^ word) * 0xD6E8FEB86659FD93 + 1;
    }
  }
  const auto key = std::bit_cast<std::array<uint32_t, 4>>(std::array{low, high});
  return verdicts_.remember(key, [&] { return runAlone(body); });
}

Separator::Verdict Separator::runAlone(const Body& body) {
  alone_.load(cellsAt(body.cells, 0));
  TimedCells cells;
  for (int time = 1; time <= body.period; ++time) {
    alone_.advance(1);
    cells.clear();
    alone_.list(time, cells);
    const CellSpan recorded = cellsAt(body.cells, time);
    const auto [own, other] = std::mismatch(cells.begin(), cells.end(), recorded.begin(), recorded.end());
    if (own == cells.end() && other == recorded.end()) continue;
    const bool isOwn = other == recorded.end() || (own != cells.end() && *own < *other);
    return {0, time, (isOwn ? own->place : other->place) - body.cells[0].place};
  }
  return {speciesOf(body)};
}

uint32_t Separator::speciesOf(const Body& body) {
  ApgcodeFinder finder(rule_);
  // An apgcode is opened at generation 0, so under an alternating rule it must describe an even generation.
  const int stride = rule_.transition().alternates() ? 2 : 1;
  for (int time = 0; time < body.period; time += stride) finder.addPhase(cellsAt(body.cells, time));
  const std::string apgcode = finder.apgcode(body.period, body.step != 0);
  for (uint32_t known = 0; known < species_.size(); ++known) {
    if (species_[known].apgcode == apgcode) return known;
  }
  Species& species = species_.emplace_back(Species{apgcode, body.period, packing_.unpack(body.step)});
  body.listAt(0, 0, species.cells);
  return species_.size() - 1;
}

Body Separator::bodyOf(std::span<const Body> group, const Parts& parts, uint32_t part) const {
  TimedCells cells;
  for (size_t island = 0; island < group.size(); ++island) {
    if (parts[island] != part) continue;
    for (const TimedCell& cell : group[island].cells) cells.push_back(cell);
  }
  sortCells(cells);
  return bodyOf(std::move(cells));
}

// Where a part run alone first differs from the record, it lacked a neighbour. This lists the parts that had
// a cell next to that place, one generation before.
std::vector<uint32_t> Separator::partsThatSupport(std::span<const Body> group, const Parts& parts,
                                                  uint32_t part) {
  const Body body = bodyOf(group, parts, part);
  const Verdict verdict = body.period == 0 ? Verdict() : verdictOn(body);
  std::vector<uint32_t> others;
  if (verdict.time == 0) return others;
  for (const Place near : islandFinder_.placesAround(body.cells[0].place + verdict.fromFirstCell)) {
    for (size_t island = 0; island < group.size(); ++island) {
      const uint32_t other = parts[island];
      if (other == part || findCell(group[island].cells, verdict.time - 1, near) == nullptr) continue;
      if (std::count(others.begin(), others.end(), other) == 0) others.push_back(other);
    }
  }
  return others;
}

// Makes the fewest joins that let each part repeat alone, and returns their number. Forced joins come first.
int Separator::joinParts(std::span<const Body> group, Parts& parts, int& choicesLeft) {
  const auto join = [](Parts& into, uint32_t a, uint32_t b) { std::replace(into.begin(), into.end(), a, b); };
  int joins = 0;
  uint32_t undecided = 0;
  std::vector<uint32_t> choices;
  for (int before = -1; joins > before;) {
    before = joins;
    choices.clear();
    for (uint32_t part = 0; part < parts.size(); ++part) {
      if (parts[part] != part) continue;
      std::vector<uint32_t> others = partsThatSupport(group, parts, part);
      if (others.empty()) continue;
      if (others.size() == 1 || choicesLeft <= 0) {
        join(parts, part, others[0]);
        ++joins;
      } else {
        undecided = part;
        choices = std::move(others);
      }
    }
  }
  const Parts forced = parts;
  int fewest = choices.empty() ? 0 : INT32_MAX;
  for (const uint32_t other : choices) {
    --choicesLeft;
    Parts tried = forced;
    join(tried, undecided, other);
    const int more = 1 + joinParts(group, tried, choicesLeft);
    if (more >= fewest) continue;
    fewest = more;
    parts = tried;
  }
  return joins + fewest;
}

// Removes from `islands` one that does not repeat alone, and all that are linked to it by contact. It then
// joins them into objects, and adds those to the ash.
void Separator::regroup(std::vector<Body>& islands, size_t first, Ash& ash) {
  std::vector<Body> group;
  group.push_back(std::exchange(islands[first], {}));
  for (size_t done = 0; done < group.size(); ++done) {
    const Track track = group[done].track;
    for (Body& island : islands) {
      if (island.period != 0 && island.track.movesWith(track) && island.track.overlaps(track))
        group.push_back(std::exchange(island, {}));
    }
  }
  Parts parts(group.size());
  std::iota(parts.begin(), parts.end(), 0);
  int choicesLeft = group.size() > kLargestGroupWithChoices ? 0 : kMostChoices;
  joinParts(group, parts, choicesLeft);
  for (uint32_t part = 0; part < parts.size(); ++part) {
    if (parts[part] != part) continue;
    Body body = bodyOf(group, parts, part);
    const Verdict verdict = body.period == 0 ? Verdict{.time = 1} : verdictOn(body);
    body.species = verdict.species;
    if (verdict.time == 0) {
      ash.objects.push_back(std::move(body));
    } else {
      for (const TimedCell& cell : cellsAt(body.cells, 0)) ash.active.push_back(cell);
    }
  }
}

void Separator::findContacts(Ash& ash, Active active) const {
  for (Body& body : ash.objects) {
    int64_t jointPeriod = body.period;
    for (Body& other : ash.objects) {
      if (other.track.movesWith(body.track)) {
        if (body.track.overlaps(other.track) && jointPeriod % other.period != 0 && jointPeriod <= length_)
          jointPeriod = std::lcm(jointPeriod, other.period);
      } else if (const double time = &other < &body ? firstContact(body.track, other.track) : INFINITY;
                 time < INFINITY) {
        body.mayInteract = other.mayInteract = true;
        ash.firstContact = std::min(ash.firstContact, time);
      }
    }
    if (jointPeriod > length_) body.mayInteract = ash.needsLongerRecord = true;
    if (active == Active::GiveUpEarly && ash.firstContact < INFINITY) return;
  }
}

Ash Separator::separate(CellSpan record, int length, Active active) {
  length_ = length;
  Ash ash;
  std::vector<Body> islands;
  for (TimedCells& cells : islandFinder_.islandsOf(record)) {
    Body island = bodyOf(std::move(cells));
    if (island.period != 0) {
      islands.push_back(std::move(island));
      continue;
    }
    ash.needsLongerRecord = true;
    if (active != Active::List) return ash;
    for (const TimedCell& cell : cellsAt(island.cells, 0)) ash.active.push_back(cell);
  }
  for (size_t i = 0; i < islands.size(); ++i) {
    if (islands[i].period == 0) continue;
    const Verdict verdict = verdictOn(islands[i]);
    islands[i].species = verdict.species;
    if (verdict.time != 0) regroup(islands, i, ash);
  }
  for (Body& island : islands) {
    if (island.period != 0) ash.objects.push_back(std::move(island));
  }
  if (!ash.active.empty()) ash.needsLongerRecord = true;
  findContacts(ash, active);
  return ash;
}

}  // namespace vivarium
