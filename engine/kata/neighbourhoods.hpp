// What a program made of each neighbourhood that it was seen to meet. If the answer depends on the
// neighbourhood alone, this is its true rule, from which its counts and its neighbours can be read off.
#pragma once

#include <map>

#include "kata/replay.hpp"

namespace vivarium::kata {

class Neighbourhoods {
 public:
  // Notes the cells of a step that `guess` got wrong. Returns false if that teaches nothing, or if one
  // neighbourhood has now had two outcomes.
  bool learnFrom(const Mismatch& mismatch, const Program& guess);

  // The program with its counts changed as little as the outcomes allow, if counts can account for them.
  std::optional<Program> withCounts(Program program) const;
  // The program with each neighbour counted never, once or twice, so as to account for the outcomes in
  // another way than `known`. With `changesCounts` its counts may change too, but none is counted twice.
  std::optional<Program> withWeights(Program program, const std::vector<int>& known, bool changesCounts,
                                     Resources& resources) const;

 private:
  // A key has a bit for each live neighbour, and then one for the cell. Its value is whether the cell lives
  // on.
  std::map<uint32_t, bool> outcomes_;
};

}  // namespace vivarium::kata
