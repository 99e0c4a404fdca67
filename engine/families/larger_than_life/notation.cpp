// Reads and writes the three notations of Larger than Life: MCell's R5,C0,M1,S34..58,B34..45,NM, Evans's
// 5,34,45,34,58, and HROT's R2,C2,S5,7-9,B6,8,NN.
#include <algorithm>

#include "base/text.hpp"
#include "families/family.hpp"
#include "families/larger_than_life/rule.hpp"

namespace vivarium::ltl {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr int64_t kBeyondAnySum = int64_t{1} << 40;

bool isEvans(std::string_view text) {
  return isMadeOf(text, "0123456789,") && std::count(text.begin(), text.end(), ',') == 4;
}

bool startsWithRange(std::string_view text) {
  const size_t end = text.find_first_not_of(kDigits, 1);
  return text.starts_with('r') && end > 1 && end != std::string_view::npos && text[end] == ',';
}

std::string listText(const Intervals& intervals, bool isMCell) {
  std::string text;
  for (const auto [low, high] : intervals) {
    if (!text.empty()) text += ',';
    text += std::to_string(low);
    if (isMCell || high > low) text += (isMCell ? ".." : "-") + std::to_string(high);
  }
  return text;
}

class Parser {
 public:
  Parser(const Spelling& spelling, std::string_view text) : spelling_(spelling), scanner_(text) {}

  Definition parse() {
    if (scanner_.skip("r")) {
      readLettered();
    } else {
      readEvans();
    }
    if (!scanner_.atEnd()) spelling_.rejectCharacter(scanner_.rest());
    rule_.measure();
    normaliseCounts();
    if (rule_.states > 2 && rule_.hasB0())
      spelling_.refuseTogether(verbatim("B0"), Message("reason.manyStates"));
    Definition definition = definitionOf(rule_);
    definition.base = canonicalText();
    return definition;
  }

 private:
  void readEvans() {
    readRange();
    isMCell_ = rule_.countsMiddle = true;
    for (Intervals* counts : {&rule_.conditions.birth, &rule_.conditions.survival}) {
      expect(",");
      readInterval(*counts, ",");
    }
  }

  void readLettered() {
    readRange();
    expect(",C");
    rule_.states = std::max(2, numberIn(0, 256, Message("largerThanLife.states", 0, 256)));
    isMCell_ = scanner_.skip(",m");
    if (isMCell_) rule_.countsMiddle = numberIn(0, 1, Message("largerThanLife.middle", 0, 1)) == 1;
    expect(",S");
    readList(rule_.conditions.survival);
    expect(",B");
    readList(rule_.conditions.birth);
    if (scanner_.skip(",n")) {
      readShape();
    } else {
      scanner_.skip(",");
    }
  }

  void readRange() {
    rule_.range = numberIn(1, Rule::kMostRange, Message("largerThanLife.range", 1, Rule::kMostRange));
  }

  void readList(Intervals& counts) {
    if (!isDigitAt(0)) return;
    do {
      readInterval(counts, "-");
    } while (isDigitAt(1) && scanner_.skip(","));
  }

  void readInterval(Intervals& counts, std::string_view separator) {
    const std::string_view start = scanner_.rest();
    const int64_t low = number();
    const int64_t high = scanner_.skip(separator) || scanner_.skip("..") ? number() : low;
    if (high < low) spelling_.reject(start, Message("largerThanLife.backwardCounts"));
    if (high > highest_) {
      highest_ = high;
      highestAt_ = start;
    }
    add(counts, {low, high});
  }

  void readShape() {
    const std::string_view start = scanner_.rest();
    if (start.empty() || !isOneOf(start[0], "mnc2bd+x*#ha3gl@w"))
      spelling_.reject(start, Message("largerThanLife.unknownShape", "M N C 2 B D + X * # H A 3 G L @ W"));
    rule_.shape = scanner_.take(1)[0];
    char grid = rule_.shape;
    if (rule_.shape == '@') readMembers();
    if (rule_.shape == 'w') readWeights();
    if (!rule_.weights.empty()) grid = scanner_.skip("h") ? 'h' : scanner_.skip("l") ? 'l' : 'm';
    if (isOneOf(grid, "ha3")) rule_.layout = Grid::Layout::Hexagonal;
    if (grid == 'l') rule_.layout = Grid::Layout::Triangular;

    shapeText_ = start.substr(0, start.size() - scanner_.rest().size());
    for (char& c : shapeText_) {
      if (isLower(c) && (&c == shapeText_.data() || !isOneOf(c, kHexDigits))) c += 'A' - 'a';
    }
  }

  size_t squareCells() const { return static_cast<size_t>(2 * rule_.range + 1) * (2 * rule_.range + 1); }

  void readMembers() {
    const size_t needed = squareCells() / 4;
    const std::string_view digits = hexDigits();
    if (digits.size() != needed)
      spelling_.reject(digits, Message("largerThanLife.maskLength", needed, digits.size()));
    for (size_t bit = 0; bit < 4 * needed; ++bit) {
      if (bit == 2 * needed) rule_.weights.push_back(0);
      rule_.weights.push_back(static_cast<int8_t>(kHexDigits.find(digits[bit / 4]) >> (3 - bit % 4) & 1));
    }
  }

  void readWeights() {
    const size_t cells = squareCells();
    const std::string_view digits = hexDigits();
    if (digits.size() != cells && digits.size() != 2 * cells)
      spelling_.reject(digits, Message("largerThanLife.weightsLength", cells, digits.size()));
    const size_t each = digits.size() / cells;
    const size_t sign = each == 1 ? 0x8 : 0x80;
    for (size_t cell = 0; cell < cells; ++cell) {
      size_t value = 0;
      for (const char digit : digits.substr(cell * each, each)) value = value * 16 + kHexDigits.find(digit);
      rule_.weights.push_back(static_cast<int8_t>(value < sign ? value : sign - value));
    }
    // The weights include one for the middle cell, so M1 has no effect.
    rule_.countsMiddle = false;
    if (!scanner_.skip(",")) return;
    const std::string_view byState = hexDigits();
    if (std::ssize(byState) != rule_.states)
      spelling_.reject(byState, Message("largerThanLife.stateWeightsLength", rule_.states, byState.size()));
    for (const char digit : byState)
      rule_.stateWeights.push_back(static_cast<uint8_t>(kHexDigits.find(digit)));
  }

  // Checks the counts, takes the middle cell out of them, and chooses the notation to write. MCell's notation
  // allows a count one above the number of neighbours, even where no cell can reach it.
  void normaliseCounts() {
    const int64_t most = rule_.sums.high;
    if (highest_ > most + (isMCell_ ? 1 : 0))
      spelling_.reject(highestAt_, Message("largerThanLife.countTooHigh", most + middle()));
    auto& [birth, survival] = rule_.conditions;
    survival = within(survival, {0, most}, -middle());
    // Golly before version 4 reads only MCell's notation, and only these shapes.
    const bool fitsMCell = survival.size() == 1 && within(birth, {0, most}).size() == 1 && birth.size() == 1;
    isMCell_ = fitsMCell && (isMCell_ || isOneOf(rule_.shape, "mnc"));
    rule_.countsMiddle &= isMCell_;
    birth = within(birth, {0, most + middle()});
  }

  std::string canonicalText() const {
    const auto& [birth, survival] = rule_.conditions;
    std::string text = "R" + std::to_string(rule_.range) + ",C";
    text += std::to_string(isMCell_ && rule_.states == 2 ? 0 : rule_.states);
    if (isMCell_) text += rule_.countsMiddle ? ",M1" : ",M0";
    text += ",S" + listText(within(survival, {0, kBeyondAnySum}, middle()), isMCell_);
    text += ",B" + listText(birth, isMCell_);
    return isMCell_ || rule_.shape != 'm' ? text + ",N" + shapeText_ : text;
  }

  int middle() const { return rule_.countsMiddle ? 1 : 0; }
  bool isDigitAt(size_t index) const {
    return index < scanner_.rest().size() && isDigit(scanner_.rest()[index]);
  }
  std::string_view hexDigits() { return scanner_.take(scanner_.rest().find_first_not_of(kHexDigits)); }

  int64_t number() {
    if (!isDigitAt(0)) spelling_.rejectCharacter(scanner_.rest());
    return valueOf(scanner_.integer(), kBeyondAnySum);
  }

  int numberIn(int least, int most, const Message& fault) {
    const std::string_view start = scanner_.rest();
    const int64_t value = number();
    if (value < least || value > most) spelling_.reject(start, fault);
    return static_cast<int>(value);
  }

  void expect(std::string_view token) {
    if (scanner_.skip(folded(token))) return;
    spelling_.reject(scanner_.rest(),
                     Message("largerThanLife.expected", token, "R5,C0,M1,S34..58,B34..45,NM"));
  }

  const Spelling& spelling_;
  Scanner scanner_;
  Rule rule_;
  bool isMCell_ = false;
  std::string shapeText_ = "M";
  int64_t highest_ = 0;
  std::string_view highestAt_;
};

std::optional<Definition> define(const RuleText& text) {
  if (!startsWithRange(text.base) && !isEvans(text.base)) return std::nullopt;
  return Parser(text.spelling, text.base).parse();
}

}  // namespace
}  // namespace vivarium::ltl

namespace vivarium {

extern const Family kLargerThanLife = {.read = ltl::define};

}  // namespace vivarium
