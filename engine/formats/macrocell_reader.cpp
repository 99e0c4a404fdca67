#include <numeric>

#include "base/text.hpp"
#include "formats/canvas.hpp"
#include "formats/lines.hpp"
#include "formats/macrocell.hpp"
#include "formats/readers.hpp"
#include "formats/remarks.hpp"
#include "tree/edit.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

// The least level whose cube holds all of space.
constexpr int kHighestLevel = kLimitBits + 2;

// One line of the file. Nodes smaller than the store's leaves keep their parts until a parent makes a leaf.
struct Node {
  int16_t level;
  bool isSquare;
  // A square's rows; the codes of level 1; the numbers of children; or, from leaves up, one NodeId.
  Children parts;
};

class MacrocellReader {
 public:
  explicit MacrocellReader(Reading& reading) : reading_(reading) {}

  void readSquare(std::string_view line) {
    settle(2, line);
    Node node{kSquareLevel, true, {}};
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < line.size(); ++i) {
      if (!isOneOf(line[i], ".*$") || y == kSquareSide || (x == kSquareSide && line[i] != '$')) {
        reading_.failOnCharacter(line.substr(i));
      }
      if (line[i] == '*') node.parts[y] |= 1U << x;
      x = line[i] == '$' ? 0 : x + 1;
      y += line[i] == '$' ? 1 : 0;
    }
    append(node);
  }

  void readNode(std::string_view line) {
    std::array<std::string_view, 9> fields;
    size_t count = 0;
    for (Scanner scanner(line); !scanner.atEnd(); fields[count++] = scanner.integer()) {
      if (count == fields.size() || !isDigit(scanner.rest()[0])) reading_.failOnCharacter(scanner.rest());
    }
    settle(count == fields.size() ? 3 : 2, line);
    const Shape shape = store_->shape();
    if (static_cast<int>(count) != 1 + shape.childCount()) failOnChildCount(line);
    const auto level = static_cast<int16_t>(valueOf(fields[0], kHighestLevel + 1));
    if (level == 0 || level > kHighestLevel) {
      reading_.fail(line,
                    say("A Macrocell level runs from 1 to {0}.", "Un niveau Macrocell va de 1 à {0}.",
                        {std::to_string(kHighestLevel)}),
                    level == 0 ? Error::Code::BadPattern : Error::Code::TooLarge);
    }
    Node node{level, false, {}};
    for (int i = 0; i < shape.childCount(); ++i) node.parts[i] = readPart(level, fields[i + 1]);
    if (level > shape.leafLevel()) node.parts = {store_->node(level, node.parts)};
    if (level == shape.leafLevel()) node.parts = {leafOf(node)};
    append(node);
  }

  Pattern finish(std::string_view at) {
    if (count_ == 0) return Pattern(reading_.store());
    const Node& root = nodes_[count_];
    const Shape shape = store_->shape();
    const Pattern pattern(store_, std::max<int>(root.level, shape.leafLevel()),
                          root.level < shape.leafLevel() ? leafOf(root) : root.parts[0],
                          macrocellOrigin(root.level, shape.dimensions));
    if (store_ == reading_.store()) return pattern.shrunk();

    const std::optional<Box> bounds = boundsOf(pattern);
    if (bounds && !(bounds->min[2].isZero() && bounds->max[2].isZero())) refuseDepth(reading_, at);
    std::vector<Code> sameCodes(size_t{1} << shape.planes);
    std::iota(sameCodes.begin(), sameCodes.end(), 0);
    return converted(pattern, reading_.store(), sameCodes).shrunk();
  }

 private:
  // The first node says how many dimensions the file has, which may not be as many as the rule.
  void settle(int dimensions, std::string_view line) {
    if (store_) {
      if (dimensions != store_->shape().dimensions) failOnChildCount(line);
      return;
    }
    if (dimensions == 3) reading_.assumeSpace();
    store_ = reading_.store();
    const Shape shape{dimensions, store_->shape().planes};
    if (shape != store_->shape()) store_ = std::make_shared<Store>(shape, store_->sharedBudget());
  }

  [[noreturn]] void failOnChildCount(std::string_view line) const {
    reading_.fail(line, say("A Macrocell node is a level and {0} numbers.",
                            "Un nœud Macrocell est un niveau suivi de {0} nombres.",
                            {std::to_string(store_->shape().childCount())}));
  }

  uint32_t readPart(int level, std::string_view field) const {
    const auto number = static_cast<uint32_t>(valueOf(field, UINT32_MAX));
    if (level == 1) return reading_.codeOf(number, field);
    if (number == 0) return 0;
    if (number > count_) {
      reading_.fail(field, say("Node {0} is used before it is defined.",
                               "Le nœud {0} est utilisé avant d’être défini.", {excerpt(field)}));
    }
    if (nodes_[number].level != level - 1) {
      reading_.fail(field, say("Node {0} is not of level {1}.", "Le nœud {0} n’est pas de niveau {1}.",
                               {excerpt(field), std::to_string(level - 1)}));
    }
    return level > store_->shape().leafLevel() ? nodes_[number].parts[0] : number;
  }

  NodeId leafOf(const Node& node) const {
    LeafWords words{};
    paint(words, node, {});
    return store_->leaf(words.data());
  }

  void paint(LeafWords& words, const Node& node, const Offset& corner) const {
    const Shape shape = store_->shape();
    for (int i = 0; i < (node.isSquare ? kSquareSide : shape.childCount()); ++i) {
      const uint32_t part = node.parts[i];
      if (part == 0) continue;
      if (node.isSquare) {
        const int index = shape.indexOf({corner[0], corner[1] + i, 0});
        words[index / 32] |= part << index % 32;
      } else if (node.level == 1) {
        setCodes(shape, words.data(), shape.indexOf(childCorner(corner, 1, i)), static_cast<Code>(part));
      } else {
        paint(words, nodes_[part], childCorner(corner, node.level, i));
      }
    }
  }

  void append(const Node& node) {
    if (++count_ >= nodes_.size()) nodes_ = nodes_.resized(store_->budget(), size_t{count_} * 3 / 2 + 16);
    nodes_[count_] = node;
  }

  Reading& reading_;
  std::shared_ptr<Store> store_;
  Buffer<Node> nodes_;
  uint32_t count_ = 0;
};

}  // namespace

Document readMacrocell(Reading& reading, std::string_view body) {
  MacrocellReader reader(reading);
  Lines lines(body);
  lines.next();
  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    if (isDigit((*line)[0])) {
      reader.readNode(*line);
    } else if (line->starts_with("#FRAME")) {
      reading.notice(say("The timeline was left out.", "La chronologie a été ignorée."));
    } else if (line->starts_with("#G") && (line->size() == 2 || !isLetter((*line)[2]))) {
      reading.readGeneration(trimmed(line->substr(2)));
    } else if (line->starts_with('#')) {
      readHashLine(reading, *line);
    } else if (line->starts_with("[M2]")) {
      reading.noticeOtherPatterns();
      break;
    } else if (isProse(*line) && trimmed(lines.rest()).empty()) {
      reading.leaveOut(*line);
    } else {
      reader.readSquare(*line);
    }
  }
  return reading.finish(reader.finish(body));
}

}  // namespace vivarium
