#include "families/table/patch_stepper.hpp"

#include <bit>
#include <utility>
#include <vector>

namespace vivarium {
namespace {

constexpr size_t kFirstAnswers = 64;
constexpr size_t kMostAnswers = 1 << 20;

uint32_t threeCells(const uint8_t* from, const PatchStepper::Representatives* representatives) {
  return representatives[0][from[0]] | representatives[1][from[1]] << 8 | representatives[2][from[2]] << 16;
}

}  // namespace

[[gnu::cold]] PatchStepper::PatchStepper(std::shared_ptr<const Lookup> lookup, Budget& budget)
    : lookup_(std::move(lookup)), budget_(budget), answers_(budget, kFirstAnswers) {
  std::vector<std::string> signatures(lookup_->states);
  for (size_t neighbour = 0; const Offset& to : lookup_->neighbours) {
    for (int state = 0; state < lookup_->states; ++state) {
      signatures[state] = lookup_->signatureOf(neighbour, state);
      uint8_t& first = representatives_[3 * to[1] + to[0] + 4][state];
      while (signatures[first] != signatures[state]) ++first;
      representatives_[4][state] = state;
    }
    ++neighbour;
  }
}

// A larger cache keeps collisions rare. It grows only while all threads' are a small part of the free memory.
void PatchStepper::growIfDue(int threadCount) {
  if (4 * misses_ < answers_.size() || answers_.size() == kMostAnswers) return;
  // Shared work can have gone on for long enough to call for more than one doubling.
  const size_t size = std::clamp(std::bit_floor(std::min(std::exchange(misses_, 0), kMostAnswers) / 4),
                                 2 * answers_.size(), kMostAnswers);
  if (16 * size * sizeof(Answer) >= budget_.available() / threadCount) return;
  try {
    answers_ = Buffer<Answer>(budget_, size);
  } catch (const std::bad_alloc&) {
    return;  // The old cache still works, and a step of tiles that are catching up must not fail.
  }
}

void PatchStepper::step(Patch& patch, int first, int last) {
  if (!threads::areSharing()) growIfDue(1);
  Answer* const answers = answers_.data();
  const int shift = 32 - std::countr_zero(answers_.size());
  const uint64_t columns = (uint64_t{2} << last) - (uint64_t{1} << first);
  // A row is stepped in place, from copies of it and of the row above.
  std::array<std::array<uint8_t, Patch::kStride>, 2> before;
  before[(first - 1) & 1] = patch.cells[first - 1];
  uint64_t changedAbove = patch.changed[first - 1];
  for (int y = first; y <= last; ++y) {
    before[y & 1] = patch.cells[y];
    const uint8_t* rowAbove = before[(y - 1) & 1].data();
    const uint8_t* row = before[y & 1].data();
    const uint64_t near = changedAbove | patch.changed[y] | patch.changed[y + 1];
    uint64_t changed = 0;
    for (uint64_t rest = (near | near << 1 | near >> 1) & columns; rest != 0; rest &= rest - 1) {
      const int x = std::countr_zero(rest);
      const Answer key = {threeCells(rowAbove + x - 1, representatives_.data()),
                          threeCells(row + x - 1, &representatives_[3]),
                          threeCells(&patch.cells[y + 1][x - 1], &representatives_[6])};
      const uint32_t slot =
          (key.above * 0x9E3779B1 + key.level * 0x85EBCA6B + key.belowAndNext * 0xC2B2AE35) >> shift;
      if (!answers[slot].isFor(key)) [[unlikely]] {
        resolveMiss(key, answers[slot], answers[slot ^ 1]);
      }
      const uint8_t next = answers[slot].belowAndNext >> 24;
      patch.cells[y][x] = next;
      changed |= uint64_t{next != row[x]} << x;
    }
    changedAbove = std::exchange(patch.changed[y], changed);
  }
}

// Handles a miss. The evicted answer moves to the slot's twin, so two common neighbourhoods can share a slot.
[[gnu::noinline]] void PatchStepper::resolveMiss(const Answer& key, Answer& slot, Answer& twin) {
  std::swap(slot, twin);
  if (slot.isFor(key)) return;
  ++misses_;
  const std::array rows = {key.above, key.level, key.belowAndNext};
  Cells cells = {static_cast<uint8_t>(key.level >> 8)};
  for (size_t i = 0; const Offset& to : lookup_->neighbours) cells[++i] = rows[to[1] + 1] >> 8 * (to[0] + 1);
  slot = key;
  slot.belowAndNext |= uint32_t{lookup_->find(cells).next} << 24;
}

}  // namespace vivarium
