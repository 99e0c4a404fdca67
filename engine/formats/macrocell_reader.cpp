// Reads Macrocell, which macrocell.hpp describes, straight into the nodes of a store.
#include <numeric>

#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/cell_collector.hpp"
#include "formats/macrocell.hpp"
#include "formats/prose.hpp"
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
  // The rows of an 8×8 square, the cells' codes at level 1, or the children's line numbers. From the level of
  // the store's leaves up, it holds only the NodeId.
  Children parts;
};

class MacrocellReader {
 public:
  // `treeOrigin` is an alignment of the tree at which the header says that the pattern takes little memory.
  MacrocellReader(Reading& reading, std::optional<Point> treeOrigin)
      : reading_(reading), treeOrigin_(std::move(treeOrigin)) {}

  void readSquare(std::string_view line) {
    chooseStore(2, line);
    Node node{kSquareLevel, true, {}};
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < line.size(); ++i) {
      if (!isOneOf(line[i], ".*$") || y == kSquareSide || (x == kSquareSide && line[i] != '$'))
        reading_.failOnCharacter(line.substr(i));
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
    chooseStore(count == fields.size() ? 3 : 2, line);
    const Shape shape = store_->shape();
    if (static_cast<int>(count) != 1 + shape.childCount()) failOnChildCount(line);
    const auto level = static_cast<int16_t>(valueOf(fields[0], kHighestLevel + 1));
    if (level == 0 || level > kHighestLevel) {
      reading_.fail(line, Message("macrocell.level", kHighestLevel),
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
    const Node& root = nodeAt(count_);
    const Shape shape = store_->shape();
    Pattern pattern(store_, std::max<int>(root.level, shape.leafLevel()),
                    root.level < shape.leafLevel() ? leafOf(root) : root.parts[0],
                    macrocellOrigin(root.level, shape.dimensions));
    if (store_ == reading_.store()) return pattern.shrunk();

    const std::optional<Box> bounds = boundsOf(pattern);
    if (!bounds) return Pattern(reading_.store());
    if (!bounds->isOnPlane() && reading_.store()->shape().dimensions == 2) refuseDepth(reading_, at);
    if (treeOrigin_) pattern = framedFrom(pattern, *treeOrigin_, *bounds);
    std::vector<Code> sameCodes(size_t{1} << shape.planes);
    std::iota(sameCodes.begin(), sameCodes.end(), 0);
    Budget& budget = reading_.store()->budget();
    {
      // The limit is lifted, as the copy is no larger than the original and its working table is soon freed.
      const Budget::LimitSuspension whileCopying(budget);
      pattern = converted(pattern, reading_.store(), sameCodes).shrunk();
    }
    if (budget.used() > budget.limit()) throw std::bad_alloc();
    return pattern;
  }

 private:
  static constexpr uint32_t kChunkNodes = 1024;

  static Pattern framedFrom(const Pattern& pattern, const Point& origin, const Box& bounds) {
    const int level =
        std::max(pattern.shape().leafLevel(), Box{origin, bounds.max}.longestSide().bitLength());
    const bool isValid = level <= kHighestLevel &&
                         Pattern(pattern.sharedStore(), level, 0, origin).extent().contains(bounds) &&
                         (pattern.shape().dimensions == 3 || origin[2].isZero());
    return isValid ? reframed(pattern, origin, level) : pattern;
  }

  Node& nodeAt(uint32_t number) const { return chunks_[number / kChunkNodes][number % kChunkNodes]; }

  // Chooses the store at the first node, which shows the file's dimensions. They may differ from the rule's.
  void chooseStore(int dimensions, std::string_view line) {
    if (store_) {
      if (dimensions != store_->shape().dimensions) failOnChildCount(line);
      return;
    }
    if (dimensions == 3) reading_.assume3d();
    store_ = reading_.store();
    const Shape shape{dimensions, store_->shape().planes};
    working_ = workingBudget(store_->budget());
    if (shape != store_->shape() || treeOrigin_) store_ = std::make_shared<Store>(shape, working_);
  }

  [[noreturn]] void failOnChildCount(std::string_view line) const {
    reading_.fail(line, Message("macrocell.childCount", store_->shape().childCount()));
  }

  uint32_t readPart(int level, std::string_view field) const {
    const auto number = static_cast<uint32_t>(valueOf(field, UINT32_MAX));
    if (level == 1) return reading_.codeOf(number, field);
    if (number == 0) return 0;
    if (number > count_) reading_.fail(field, Message("macrocell.undefinedNode", excerpt(field)));
    if (nodeAt(number).level != level - 1)
      reading_.fail(field, Message("macrocell.wrongLevel", excerpt(field), level - 1));
    return level > store_->shape().leafLevel() ? nodeAt(number).parts[0] : number;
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
        paint(words, nodeAt(part), childCorner(corner, node.level, i));
      }
    }
  }

  void append(const Node& node) {
    if (++count_ / kChunkNodes == chunks_.size()) chunks_.emplace_back(*working_, kChunkNodes);
    nodeAt(count_) = node;
  }

  Reading& reading_;
  std::optional<Point> treeOrigin_;
  std::shared_ptr<Budget> working_;
  std::shared_ptr<Store> store_;
  std::vector<Buffer<Node>> chunks_;
  uint32_t count_ = 0;
};

// Fails if a file was cut short, going by the count of nodes and the last number in Vivarium's header.
void requireComplete(const Reading& reading, std::string_view header, Lines lines) {
  const auto declared = valueOfKey(header, "nodes");
  if (!declared) return;
  const BigInt nodes = BigInt::parse(*declared).value_or(1);
  int64_t count = 0;
  std::string_view last = header;
  while (const auto line = lines.nextNonBlank()) {
    if (line->starts_with('#')) continue;
    last = *line;
    if (nodes != ++count) continue;
    const size_t space = last.rfind(' ');
    if (space != std::string_view::npos && last.substr(space + 1) == valueOfKey(header, "last")) return;
    break;
  }
  reading.fail(last.substr(last.size()), Message("macrocell.cutShort", excerpt(*declared)));
}

}  // namespace

Document readMacrocell(Reading& reading, std::string_view body) {
  Lines lines(body);
  const std::string_view header = lines.nextNonBlank().value_or(body);
  requireComplete(reading, header, lines);
  if (trimmed(lines.rest()).empty()) reading.notice(Message("notice.noCells"));
  const auto tree = valueOfKey(header, "tree");
  MacrocellReader reader(reading, tree ? readPoint(reading, *tree) : std::nullopt);
  while (const auto line = lines.nextNonBlank()) {
    if (isDigit((*line)[0])) {
      reader.readNode(*line);
    } else if (reading.isRuleFileLine(*line)) {
      continue;
    } else if (line->starts_with("#FRAME")) {
      reading.notice(Message("notice.timelineLeftOut"));
    } else if (line->starts_with("#G") && (line->size() == 2 || !isLetter((*line)[2]))) {
      reading.readGeneration(trimmed(line->substr(2)));
    } else if (line->starts_with("#R") && line->size() > 2 && isUpper((*line)[2]) && !contains(*line, " ")) {
      reading.declareRule(line->substr(2));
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
