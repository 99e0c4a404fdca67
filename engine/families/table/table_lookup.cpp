#include "families/table/table_lookup.hpp"

#include <algorithm>
#include <bit>

namespace vivarium {

// Tests one line against a neighbourhood. The bound variables take their values in turn, and the symmetries
// are tried for each choice, so that the first match is the one that Golly would find.
class TableLookup::Match {
 public:
  Match(const TableLookup& table, const TableLine& line, std::span<const Cells> orders)
      : table_(table), line_(line), orders_(orders), inputs_(table.inputs()) {
    values_.fill(kUnbound);
  }

  bool bindFrom(size_t variable) {
    const unsigned places = line_.bound[variable];
    if (places == 0) return table_.symmetry.permutes ? fitsInSomeOrder() : fitsAnOrder();
    const Cells& cells = orders_[0];
    const unsigned ring = places & ((1U << inputs_) - 2);
    for (const uint8_t value : table_.sets[line_.sets[std::countr_zero(places)]].inOrder) {
      if ((places & 1) != 0 && value != cells[0]) continue;
      int left = static_cast<int>(std::count(&cells[1], cells.data() + inputs_, value));
      for (size_t place = 1; place < inputs_ && left > 0; ++place) left -= values_[place] == value ? 1 : 0;
      if (left < std::popcount(ring)) continue;
      bind(places, value);
      if (bindFrom(variable + 1)) return true;
      bind(places, kUnbound);
    }
    return false;
  }

  uint8_t output() const {
    return values_[inputs_] != kUnbound ? values_[inputs_] : table_.sets[line_.sets[inputs_]].inOrder[0];
  }

 private:
  static constexpr int16_t kUnbound = -1;

  void bind(unsigned places, int16_t value) {
    for (; places != 0; places &= places - 1) values_[std::countr_zero(places)] = value;
  }

  bool accepts(size_t place, uint8_t state) const {
    return values_[place] != kUnbound ? values_[place] == state
                                      : table_.sets[line_.sets[place]].members[state];
  }

  bool fitsAnOrder() const {
    return std::any_of(orders_.begin(), orders_.end(), [&](const Cells& cells) {
      size_t place = 1;
      while (place < inputs_ && accepts(place, cells[place])) ++place;
      return place == inputs_;
    });
  }

  // Under `permute`, looks for a bipartite matching of neighbours to places in the line, by augmenting paths.
  bool fitsInSomeOrder() {
    holders_.fill(0);
    for (size_t neighbour = 1; neighbour < inputs_; ++neighbour) {
      unsigned tried = 0;
      if (!findPlace(neighbour, tried)) return false;
    }
    return true;
  }

  bool findPlace(size_t neighbour, unsigned& tried) {
    for (size_t place = 1; place < inputs_; ++place) {
      if ((tried >> place & 1) != 0 || !accepts(place, orders_[0][neighbour])) continue;
      tried |= 1U << place;
      if (holders_[place] != 0 && !findPlace(holders_[place], tried)) continue;
      holders_[place] = neighbour;
      return true;
    }
    return false;
  }

  const TableLookup& table_;
  const TableLine& line_;
  std::span<const Cells> orders_;
  size_t inputs_;
  std::array<int16_t, 10> values_{};
  Cells holders_{};  // The neighbour matched to each place, or 0.
};

void TableLookup::index() {
  accepting_.resize(words() * inputs() * states);
  for (size_t line = 0; line < lines.size(); ++line) {
    for (const unsigned places : lines[line].bound) boundPlaces_ |= places;
    for (size_t place = 0; place < inputs(); ++place) {
      for (const uint8_t state : sets[lines[line].sets[place]].inOrder)
        accepting_[(line / 64 * inputs() + place) * states + state] |= uint64_t{1} << line % 64;
    }
  }
}

std::string TableLookup::signatureOf(size_t neighbour, uint8_t state) const {
  const bool canMove = symmetry.turn > 0 || symmetry.reflects || symmetry.permutes;
  std::string signature;
  for (size_t place = 1; place < inputs(); ++place) {
    if (place != neighbour + 1 && !canMove) continue;
    if ((boundPlaces_ >> place & 1) != 0) signature += static_cast<char>(state);
    for (size_t word = 0; word < words(); ++word) {
      const uint64_t accepted = accepting(word, place, state);
      signature.append(reinterpret_cast<const char*>(&accepted), sizeof accepted);
    }
  }
  return signature;
}

size_t TableLookup::bytes() const {
  return words() * inputs() * states * sizeof(uint64_t) + lines.size() * sizeof(TableLine) +
         sets.size() * (sizeof(StateSet) + states);
}

// A bit for each of 64 lines that might match. It ignores the constraints of bound variables.
uint64_t TableLookup::candidates(size_t word, std::span<const Cells> orders) const {
  const Cells& cells = orders[0];
  const uint64_t forCentre = accepting(word, 0, cells[0]);
  if (forCentre == 0) return 0;
  if (!symmetry.permutes) {
    uint64_t any = 0;
    for (const Cells& order : orders) {
      uint64_t all = forCentre;
      for (size_t place = 1; place < inputs() && all != 0; ++place)
        all &= accepting(word, place, order[place]);
      any |= all;
    }
    return any;
  }
  // Each place must accept some neighbour, and each neighbour must have some place.
  uint64_t all = forCentre;
  for (size_t i = 1; i < inputs() && all != 0; ++i) {
    uint64_t placeIsFilled = 0;
    uint64_t neighbourIsPlaced = 0;
    for (size_t j = 1; j < inputs(); ++j) {
      placeIsFilled |= accepting(word, i, cells[j]);
      neighbourIsPlaced |= accepting(word, j, cells[i]);
    }
    all &= placeIsFilled & neighbourIsPlaced;
  }
  return all;
}

Lookup::Outcome TableLookup::find(const Cells& cells) const {
  const size_t ring = neighbours.size();
  std::array<Cells, 16> orders;
  size_t count = 0;
  const size_t step = symmetry.turn > 0 ? symmetry.turn : ring;
  for (size_t start = 0; start < ring; start += step) {
    for (int side = 0; side < (symmetry.reflects ? 2 : 1); ++side, ++count) {
      orders[count][0] = cells[0];
      for (size_t i = 0; i < ring; ++i)
        orders[count][1 + i] = cells[1 + (start + (side == 0 ? i : ring - i)) % ring];
    }
  }
  for (size_t word = 0; word < words(); ++word) {
    for (uint64_t rest = candidates(word, {orders.data(), count}); rest != 0; rest &= rest - 1) {
      const TableLine& line = lines[word * 64 + std::countr_zero(rest)];
      Match match(*this, line, {orders.data(), count});
      if (match.bindFrom(0)) return {match.output(), line.text};
    }
  }
  return {cells[0]};
}

}  // namespace vivarium
