// Reads a @TABLE section: three settings, then variables and transitions.
#include <algorithm>
#include <bit>
#include <unordered_map>

#include "base/text.hpp"
#include "families/table/table_lookup.hpp"

namespace vivarium {
namespace {

constexpr size_t kMostBytes = 64 << 20;
constexpr int kMostStatesWithoutCommas = 10;

// The neighbours in the order in which a transition lists them, which in 2D is clockwise from the north.
constexpr std::array<Offset, 8> kMoore = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
constexpr std::array<Offset, 4> kVonNeumann = {{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr std::array<Offset, 6> kHexagonal = {{{0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}}};
constexpr std::array<Offset, 2> kRow = {{{-1, 0}, {1, 0}}};

struct NamedNeighbourhood {
  std::string_view name;
  std::span<const Offset> neighbours;
  std::string_view symmetries;
};

constexpr std::array<NamedNeighbourhood, 4> kNeighbourhoods = {{
    {"moore", kMoore, "none rotate4 rotate8 rotate4reflect rotate8reflect reflect_horizontal permute"},
    {"vonneumann", kVonNeumann, "none rotate4 rotate4reflect reflect_horizontal permute"},
    {"hexagonal", kHexagonal, "none rotate2 rotate3 rotate6 rotate6reflect permute"},
    {"onedimensional", kRow, "none reflect permute"},
}};

class TableReader {
 public:
  explicit TableReader(const RuleFile& file) : file_(file) {}

  std::unique_ptr<Lookup> read() {
    const std::string_view text = file_.transition().value_or("");
    for (Lines lines(text); const auto whole = lines.nextNonBlank();) {
      const std::string_view line = withoutComment(*whole);
      if (line.empty() || readSetting(line)) continue;
      start(line);
      std::string_view rest = line;
      if (folded(nextWord(rest)) == "var") {
        readVariable(rest);
      } else {
        readTransition(line);
      }
      if (table_->bytes() > kMostBytes) file_.fail(line, Message("table.tooLarge"), Error::Code::TooLarge);
    }
    start(text);
    readSymmetry();
    table_->index();
    return std::move(table_);
  }

 private:
  bool hasStarted() const { return !table_->sets.empty(); }

  bool readSetting(std::string_view line) {
    const std::string key = folded(nextWord(line, ":="));
    const std::string_view value = nextWord(line, ":=");
    if (key == "symmetries") {
      symmetry_ = value;  // As in Golly, the last such setting applies to every line.
    } else if (key == "n_states" && !hasStarted()) {
      table_->states = readStateCount(file_, value);
    } else if (key == "neighborhood" && !hasStarted()) {
      const auto known = std::ranges::find(kNeighbourhoods, folded(value), &NamedNeighbourhood::name);
      if (known == kNeighbourhoods.end()) file_.fail(value, Message("table.unknownNeighbourhood"));
      neighbourhood_ = &*known;
      table_->neighbours = neighbourhood_->neighbours;
      table_->layout =
          table_->neighbours.size() == kHexagonal.size() ? Grid::Layout::Hexagonal : Grid::Layout::Square;
    } else {
      return false;
    }
    return true;
  }

  // Checks the settings before the first variable or transition, and makes set n hold state n alone.
  void start(std::string_view at) {
    if (hasStarted()) return;
    if (table_->states == 0 || neighbourhood_ == nullptr || symmetry_.data() == nullptr)
      file_.fail(at, Message("table.missingSettings"));
    table_->sets.resize(table_->states);
    for (int state = 0; state < table_->states; ++state) add(table_->sets[state], state);
  }

  void readSymmetry() {
    const std::string name = folded(symmetry_);
    const std::vector<std::string_view> known = wordsOf(neighbourhood_->symmetries);
    if (std::ranges::find(known, name) == known.end()) {
      std::vector<Message> names;
      names.reserve(known.size());
      for (const std::string_view each : known) names.push_back(verbatim(each));
      file_.fail(symmetry_, Message("table.unknownSymmetry", names));
    }
    const int ring = static_cast<int>(table_->neighbours.size());
    // In one dimension the mirror swaps the two neighbours.
    table_->symmetry = {name.starts_with("rotate") ? ring / (name[6] - '0') : 0, contains(name, "reflect"),
                        name == "permute" || name == "reflect"};
  }

  static void add(StateSet& set, uint8_t state) {
    if (!set.members[state]) set.inOrder.push_back(state);
    set.members[state] = true;
  }

  // The index of the set that a variable or a state number stands for.
  uint32_t setOf(std::string_view word) const {
    const auto variable = variables_.find(word);
    return variable != variables_.end() ? variable->second : readState(file_, word, table_->states);
  }

  void readVariable(std::string_view line) {
    constexpr std::string_view kMarks = ",={}";
    const std::string_view name = nextWord(line, kMarks);
    StateSet set;
    for (std::string_view word; !(word = nextWord(line, kMarks)).empty();) {
      for (const uint8_t state : table_->sets[setOf(word)].inOrder) add(set, state);
    }
    if (set.inOrder.empty()) file_.fail(name, Message("table.emptyVariable"));
    variables_[name] = table_->sets.size();
    table_->sets.push_back(std::move(set));
  }

  void readTransition(std::string_view line) {
    const size_t count = table_->neighbours.size() + 2;
    const bool mayLackCommas =
        table_->states <= kMostStatesWithoutCommas && std::ssize(table_->sets) == table_->states;
    const bool lacksCommas =
        mayLackCommas && line.size() >= count && isMadeOf(line.substr(0, count), kDigits);
    TableLine transition{.text = line};
    std::array<std::string_view, 10> words;
    std::string_view rest = line;
    for (size_t i = 0; i < count; ++i) {
      words[i] = lacksCommas ? line.substr(i, 1) : nextWord(rest);
      if (words[i].empty()) file_.fail(line, Message("table.shortTransition", count, i));
      transition.sets[i] = setOf(words[i]);
    }
    listBound(std::span(words).first(count), transition);
    const bool isBound = std::any_of(transition.bound.begin(), transition.bound.end(),
                                     [&](unsigned places) { return places >> (count - 1) != 0; });
    if (!isBound && table_->sets[transition.sets[count - 1]].inOrder.size() > 1)
      file_.fail(words[count - 1], Message("table.unboundOutput", excerpt(words[count - 1])));
    table_->lines.push_back(transition);
  }

  // Lists a line's bound variables in reverse ASCII order, because the last in that order changes slowest.
  void listBound(std::span<std::string_view> words, TableLine& transition) const {
    size_t count = 0;
    for (unsigned done = 0; done + 1 != 1U << words.size();) {
      size_t last = std::countr_one(done);
      for (size_t i = last; i < words.size(); ++i)
        last = (done >> i & 1) == 0 && words[i] > words[last] ? i : last;
      unsigned places = 0;
      for (size_t i = 0; i < words.size(); ++i) places |= words[i] == words[last] ? 1U << i : 0;
      done |= places;
      if (!std::has_single_bit(places) && static_cast<int>(transition.sets[last]) >= table_->states)
        transition.bound[count++] = places;
    }
  }

  const RuleFile& file_;
  std::unique_ptr<TableLookup> table_ = std::make_unique<TableLookup>();
  const NamedNeighbourhood* neighbourhood_ = nullptr;
  std::string_view symmetry_;
  std::unordered_map<std::string_view, uint32_t> variables_;
};

}  // namespace

std::unique_ptr<Lookup> readTable(const RuleFile& file) { return TableReader(file).read(); }

}  // namespace vivarium
