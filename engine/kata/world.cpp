#include "kata/world.hpp"

namespace vivarium::kata {

World::World(const Program& program, Grid start, double generation, const std::optional<Frame>& window,
             Resources& resources)
    : program_(program),
      window_(window),
      resources_(resources),
      grid_(std::move(start)),
      generation_(generation) {
  if (!program.rule->isCounted) moveToEngine();
}

bool World::engineCanRun() const {
  const Rule& rule = *program_.rule;
  const bool hasSuchEdges = program_.edges == Edges::Infinite || rule.dimensions() == 2;
  return program_.flaw.bug == Bug::None && rule.hasEngineLayout && hasSuchEdges;
}

void World::moveToEngine() {
  resources_.engine.start(program_, grid_, generation_);
  isOnEngine_ = true;
}

void World::skip(int generations) {
  if (generations == 0) return;
  if (!isOnEngine_ && engineCanRun()) moveToEngine();
  if (!isOnEngine_) {
    while (generations-- > 0) advance(nullptr);
    return;
  }
  resources_.engine.advance(generations);
  generation_ += generations;
}

bool World::advance(Target* target) {
  // Gliders that have left a window make a dense grid ever larger, whereas they cost the engine nothing.
  const bool hasSpread = window_ && grid_.volume() > window_->grown(window_->size).volume();
  if (!isOnEngine_ && hasSpread && engineCanRun()) moveToEngine();
  ++generation_;
  if (isOnEngine_) {
    resources_.engine.advance(1);
    return true;
  }
  std::optional<Grid> next = step(program_, grid_, isFirstStep_, target);
  resources_.spend(next ? next->volume() * program_.rule->neighbourCount() : grid_.volume());
  isFirstStep_ = false;
  if (next) grid_ = std::move(*next);
  return next.has_value();
}

Grid World::cells(const Place& margin) const {
  std::optional<Frame> frame;
  if (window_) frame = window_->grown(margin);
  if (program_.edges != Edges::Infinite) frame = grid_;
  if (!isOnEngine_) return frame ? grid_.reframed(*frame) : grid_;
  Grid seen = resources_.engine.cells(frame);
  resources_.spend(seen.volume());
  return seen;
}

void World::set(const Place& at, uint8_t state) {
  if (isOnEngine_) grid_ = program_.edges == Edges::Infinite ? resources_.engine.cells({}) : cells();
  grid_.set(at, state);
  if (isOnEngine_) moveToEngine();
}

}  // namespace vivarium::kata
