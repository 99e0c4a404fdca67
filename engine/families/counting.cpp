#include "families/counting.hpp"

namespace vivarium {

void explainByCount(const States& states, int fewest, int most, Explanation& cell) {
  const bool lives = states.isAlive(cell.next);
  if (!states.isAlive(cell.state)) {
    if (!lives)
      return cell.because("stays dead", Message("verdict.staysDead"), Message("consequence.noBirth"));
    return cell.because("reproduction", Message("verdict.reproduction"), Message("consequence.born"));
  }
  if (lives) {
    cell.because("survival", Message("verdict.survival"), Message("consequence.survives"));
  } else if (most >= 0 && cell.liveNeighbours < fewest) {
    cell.because("underpopulation", Message("verdict.underpopulation"), Message("consequence.tooFew"));
  } else if (most >= 0 && cell.liveNeighbours > most) {
    cell.because("overpopulation", Message("verdict.overpopulation"), Message("consequence.tooMany"));
  } else {
    cell.because("no survival", Message("verdict.dies"), Message("consequence.noSurvival"));
  }
}

void CountList::add(int64_t low, int64_t high) {
  items.push_back(high > low ? Message("counts.between", low, high) : Message("counts.exactly", low));
  highest = high;
}

void describeCounts(const CountList& birth, const CountList& survival, std::vector<Message>& sentences) {
  sentences.push_back(birth.items.empty() ? Message("description.noBirth")
                                          : Message("description.birth", birth.items, birth.highest));
  sentences.push_back(survival.items.empty() ? Message("description.noSurvival")
                                             : Message("description.survival", survival.items));
}

}  // namespace vivarium
