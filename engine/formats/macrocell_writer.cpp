// Writes Macrocell straight from the nodes of a tree. macrocell.hpp describes the format.
#include <numeric>

#include "base/text.hpp"
#include "formats/macrocell.hpp"
#include "formats/remarks.hpp"
#include "formats/writers.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

class MacrocellWriter {
 public:
  MacrocellWriter(Output& output, const Store& store, const Automaton& rule)
      : output_(output),
        store_(store),
        shape_(store.shape()),
        states_(rule.states()),
        // Golly reads no squares under a rule table, even one of two states.
        hasSquares_(shape_.dimensions == 2 && states_.count() == 2 &&
                    (rule.file().empty() || states_[1].kind != State::kNumbered)),
        lines_(store.budget(), kLineWords, kLineWords),
        written_(store.budget(), 2, 3) {}

  // Writes a node after its children, unless it has been written already, and returns its number in the file.
  uint32_t write(int level, NodeId id) {
    if (id == 0) return 0;
    const std::array<uint32_t, 2> key = {static_cast<uint32_t>(level), id};
    if (const uint32_t record = written_.find(key.data())) return written_.at(record)[key.size()];
    uint32_t number = 0;
    if (level == shape_.leafLevel()) {
      number = writePart(store_.leafWords(id), level, {});
    } else {
      Children children{};
      for (int i = 0; i < shape_.childCount(); ++i)
        children[i] = write(level - 1, store_.child(level, id, i));
      number = numberOf(level, children);
    }
    return written_.at(written_.intern(key.data()))[key.size()] = number;
  }

 private:
  static constexpr int kLineWords = 10;

  bool isSquare(int level) const { return level == kSquareLevel && hasSquares_; }

  uint32_t writePart(const uint32_t* leaf, int level, const Offset& corner) {
    if (level == 0) return states_.numberOf(codeAt(shape_, leaf, shape_.indexOf(corner)));
    Children parts{};
    for (int i = 0; i < (isSquare(level) ? kSquareSide : shape_.childCount()); ++i) {
      if (isSquare(level)) {
        const int index = shape_.indexOf({corner[0], corner[1] + i, 0});
        parts[i] = leaf[index / 32] >> index % 32 & 0xFF;
      } else {
        parts[i] = writePart(leaf, level - 1, childCorner(corner, level, i));
      }
    }
    return numberOf(level, parts);
  }

  // The number of the line with these parts, which is also that of its record. A new line is written out.
  uint32_t numberOf(int level, const Children& parts) {
    if (parts == Children{}) return 0;
    std::array<uint32_t, kLineWords> key{};
    std::copy(parts.begin(), parts.end(), key.begin());
    key.back() = level;
    const uint32_t firstUnused = lines_.size();
    const uint32_t number = lines_.intern(key.data());
    if (number == firstUnused)
      output_ << (isSquare(level) ? squareText(parts) : nodeText(level, parts)) << "\n";
    return number;
  }

  static std::string squareText(const Children& rows) {
    std::string text;
    for (uint32_t row : rows) {
      for (; row != 0; row >>= 1) text += (row & 1) != 0 ? '*' : '.';
      text += '$';
    }
    return text.substr(0, text.rfind('*') + 2);
  }

  std::string nodeText(int level, const Children& parts) const {
    std::string text = std::to_string(level);
    for (int i = 0; i < shape_.childCount(); ++i) text += " " + std::to_string(parts[i]);
    return text;
  }

  Output& output_;
  const Store& store_;
  Shape shape_;
  const States& states_;
  bool hasSquares_;
  RecordSet lines_;    // A record holds the parts of a line, then its level.
  RecordSet written_;  // A record holds a level and a node, then the number of the node's line.
};

// A copy of the pattern under a root that is centred as Macrocell requires. The copy has a budget of its own.
Pattern centredCopy(const Pattern& pattern, const Box& bounds) {
  const Shape shape = pattern.shape();
  int level = kSquareLevel + 1;
  for (const Point& corner : {bounds.min, bounds.max}) {
    for (const BigInt& along : corner - toPoint({0, 1, 0})) level = std::max(level, along.bitLength() + 1);
  }
  std::vector<Code> sameCodes(size_t{1} << shape.planes);
  std::iota(sameCodes.begin(), sameCodes.end(), 0);
  const auto store = std::make_shared<Store>(shape, workingBudget(pattern.store().budget()));
  Pattern centred =
      reframed(converted(pattern, store, sameCodes), macrocellOrigin(level, shape.dimensions), level);
  store->collect(Store::Memos::Drop);
  return centred;
}

}  // namespace

std::string writeMacrocell(const Document& document, const GridWords& /*words*/) {
  Output output(document, verbatim("Macrocell"), /*mostCompact=*/true);
  const std::optional<Box> bounds = boundsOf(document.pattern);
  const std::optional<Pattern> centred =
      bounds ? std::optional(centredCopy(document.pattern, *bounds)) : std::nullopt;
  output << "[M2] (Vivarium)";
  Output nodes(document, verbatim("Macrocell"), /*mostCompact=*/true);
  const uint32_t count =
      centred
          ? MacrocellWriter(nodes, centred->store(), document.rule).write(centred->level(), centred->root())
          : 0;
  const std::string body = nodes.take();
  // A truncated Macrocell file is still valid, so the header says how this one ends.
  if (centred)
    output << " nodes=" << std::to_string(count) << " last=" << trimmedEnd(body).substr(body.rfind(' ') + 1);
  // Centring can make a tree share far fewer nodes. If it cost much memory, the old origin is recorded.
  if (centred && centred->store().bytes() > document.pattern.store().budget().limit() / 2)
    output << " tree=" << commaSeparated(document.pattern.origin());
  output << "\n#R " << document.rule.fileText() << "\n";
  if (!document.generation.isZero()) output << "#G " << document.generation.toString() << "\n";
  output << remarksText(document.about, kHashMarkers) << markedLines(document.rule.file());
  return (output << body).take();
}

}  // namespace vivarium
