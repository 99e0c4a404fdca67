#include "kata/frames.hpp"

#include <algorithm>
#include <cstdlib>

namespace vivarium::kata {

Placement place(const Grid& printed, const Grid& expected, const Frame& frameBefore, const Rule& rule) {
  std::vector<Place> cells;
  printed.forEachPlace([&](const Place& at) {
    if (printed.at(at) != 0) cells.push_back(at - printed.corner);
  });
  const auto sharedAt = [&](const Place& corner) {
    return std::ranges::count_if(cells, [&](const Place& at) { return expected.at(corner + at) != 0; });
  };
  const Frame got = printed.bounds();
  const Frame wanted = expected.bounds();
  if (got.isEmpty() || wanted.isEmpty()) return {frameBefore.corner, true};
  const Place aligned = printed.corner + wanted.corner - got.corner;
  if (got.size == wanted.size && sharedAt(aligned) == std::ssize(cells)) return {aligned, true};
  // A sample of a large grid places it as well as the whole.
  constexpr size_t kSample = 4096;
  cells.resize(std::min(cells.size(), kSample));

  // A wrong cell moves the bounds on one side of an axis, so the other side is still aligned, or nearly.
  std::array<std::vector<int>, 3> choices;
  const auto align = [&](const Frame& own, const Frame& other) {
    for (int axis = 0; axis < 3; ++axis) {
      for (const int by : {other.corner[axis] - own.corner[axis], other.end()[axis] - own.end()[axis]}) {
        for (int slack = -rule.reach[axis]; slack <= rule.reach[axis]; ++slack) {
          const int along = printed.corner[axis] + by + slack;
          if (std::ranges::count(choices[axis], along) == 0) choices[axis].push_back(along);
        }
      }
    }
  };
  align(got, wanted);
  if (rule.zombies) align(printed.mapped(rule.alive).bounds(), expected.mapped(rule.alive).bounds());

  // A frame that keeps its size has stayed where it was, unless some other place fits better.
  const bool keepsSize = printed.size == frameBefore.size;
  Placement best{frameBefore.corner, keepsSize};
  auto most = keepsSize ? sharedAt(best.corner) : -1;
  for (const int z : choices[2]) {
    for (const int y : choices[1]) {
      for (const int x : choices[0]) {
        const auto shared = sharedAt({x, y, z});
        if (shared == most && !(keepsSize && best.corner == frameBefore.corner)) best.isUnique = false;
        if (shared > most) best = {{x, y, z}, true};
        most = std::max(most, shared);
      }
    }
  }
  return best;
}

bool FrameHabits::Habits::keepTo(const Sides& before, const Sides& now, const Contents& contents,
                                 bool isFirstStep) {
  const auto minus = [](const Sides& a, const Sides& b) {
    return Sides{a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]};
  };
  const Sides growth = minus(now, before);
  // A side may grow when cells have reached it, or to keep the narrowest margin, or along with its opposite.
  std::array<bool, 4> isCalledFor{};
  for (size_t kind = 0; kind < contents.size(); ++kind) {
    const std::optional<Sides>& content = contents[kind];
    if (!content) continue;
    const Sides margin = minus(now, *content);
    for (int side = 0; side < 4; ++side)
      isCalledFor[side] |= (*content)[side] >= before[side] || margin[side] == std::ranges::min(margin);
    // The margins at the two ends of an axis differ by one when a loop leaves out its upper bound. But if
    // such a frame keeps its size and did not have these margins before, its cells have simply all moved.
    const bool hasMoved = growth[0] == -growth[1] && growth[2] == -growth[3] &&
                          margin != minus(before, contents[kind | 2].value_or(before));
    const bool isEven = margin[0] == margin[2] && margin[1] == margin[3] &&
                        std::abs(margin[0] - margin[1]) <= (hasMoved && kind < 2 ? 0 : 1);
    crops[kind] = crops[kind] && isEven && margin == margins[kind].value_or(margin);
    margins[kind] = margin;
  }
  // The start may also be set in a larger window, once.
  const bool isWindow = isFirstStep && growth[0] + growth[1] > 0 && growth[2] + growth[3] > 0;
  const bool isUniform = std::ranges::count(growth, growth[0]) == 4;
  for (int side = 0; side < 4; ++side) {
    const bool hasReason = isCalledFor[side] || (growth[side] == growth[side ^ 1] && isCalledFor[side ^ 1]);
    grows = grows && growth[side] >= 0 && (growth[side] == 0 || hasReason || isUniform || isWindow);
  }
  const auto endsAt = [&](const std::optional<Sides>& cells) {
    return cells && (*cells)[1] == now[1] && (*cells)[3] == now[3];
  };
  startsAtOrigin =
      startsAtOrigin && growth[0] == 0 && growth[2] == 0 && (endsAt(contents[0]) || endsAt(contents[1]));
  return grows || startsAtOrigin || std::ranges::count(crops, true) > 0;
}

bool FrameHabits::admits(const Grid& before, const Grid& now, bool isFirstStep) {
  const std::array<Frame, 4> boxes = {now.mapped(rule_->alive).bounds(), now.bounds(),
                                      before.mapped(rule_->alive).bounds(), before.bounds()};
  if (boxes[0].isEmpty()) return true;
  if (form_ == Form::Open) {
    // Only the top and left show. While the height stays, each of them stays too, or else keeps its margin.
    const Place margin = boxes[1].corner - now.corner;
    const Place marginBefore = boxes[3].corner - before.corner;
    const auto makesSense = [&](int axis) {
      return now.corner[axis] == before.corner[axis] || margin[axis] == marginBefore[axis] ||
             margin[axis] <= margin[1 - axis];
    };
    return now.size[1] != before.size[1] || (makesSense(0) && makesSense(1));
  }
  const auto keepsTo = [&](Habits& habits, int across, int down) {
    const auto sidesOf = [&](const Frame& frame) {
      return Sides{-frame.corner[across], frame.end()[across], -frame.corner[down], frame.end()[down]};
    };
    Contents contents;
    for (size_t kind = 0; kind < boxes.size(); ++kind) {
      if (!boxes[kind].isEmpty()) contents[kind] = sidesOf(boxes[kind]);
    }
    return habits.keepTo(sidesOf(before), sidesOf(now), contents, isFirstStep);
  };
  return keepsTo(flat_, 0, 1) && keepsTo(deep_, 2, 2);
}

}  // namespace vivarium::kata
