// Runs soups until each is proved settled (analysis/separator.hpp), and counts the objects that they leave.
#pragma once

#include "analysis/separator.hpp"
#include "base/deadline.hpp"
#include "search/soup_stepper.hpp"

namespace vivarium {

struct SoupCounts {
  struct Objects {
    std::string apgcode;
    uint64_t count = 0;
    // These are the numbers of the soups that left such an object.
    std::vector<uint64_t> samples;
  };

  uint64_t soups = 0;
  std::vector<Objects> objects;
  std::vector<uint64_t> unsettled;
};

class Census {
 public:
  // A soup that exceeds either of these limits counts as unsettled.
  static constexpr int kMostGenerations = 100'000;
  static constexpr int kMostCells = 20'000;

  // Throws an UnsupportedRule Error unless the rule has two states and the nearest neighbours, on an
  // infinite square or hexagonal grid.
  explicit Census(const Automaton& rule);

  // Runs `count` soups from number `first` on. If the deadline passes it runs fewer, but at least one.
  SoupCounts search(std::string_view seed, uint64_t first, uint64_t count, Deadline deadline);

 private:
  std::optional<Ash> settle(const Soup& soup);
  Ash separate(int length);
  void advance(int generations);

  Automaton rule_;
  std::unique_ptr<AnyKernel> kernel_;
  SoupStepper stepper_;
  std::shared_ptr<Budget> budget_;
  std::optional<Separator> separator_;
  std::vector<int32_t> populations_;
  TimedCells record_;
};

}  // namespace vivarium
