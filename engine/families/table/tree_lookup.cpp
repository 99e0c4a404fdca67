// Reads a @TREE section. A look-up takes one branch for each neighbour, and a last one for the cell itself.
#include <vector>

#include "base/text.hpp"
#include "families/table/lookup.hpp"

namespace vivarium {
namespace {

// The order in which a tree branches on the neighbours. A tree of four neighbours uses the last four.
constexpr std::array<Offset, 8> kPath = {
    {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}}};

class TreeLookup final : public Lookup {
 public:
  explicit TreeLookup(const RuleFile& file) {
    const std::string_view text = file.transition().value_or("");
    std::string_view declaredNodes;
    for (Lines lines(text); const auto whole = lines.nextNonBlank();) {
      std::string_view line = withoutComment(*whole);
      const std::string_view first = nextWord(line, "=");
      if (first == "num_states" && depths_.empty()) {
        states = readStateCount(file, nextWord(line, "="));
      } else if (first == "num_neighbors" && depths_.empty()) {
        const std::string_view word = nextWord(line, "=");
        const int count = numberIn(word).value_or(0);
        if (count != 4 && count != 8) file.fail(word, Message("tree.neighbourCount"));
        neighbours = std::span(kPath).last(count);
      } else if (first == "num_nodes") {
        declaredNodes = nextWord(line, "=");
      } else if (!first.empty()) {
        readNode(file, first, line);
      }
    }
    if (depths_.empty() || depths_.back() != neighbours.size() + 1)
      file.fail(trimmedEnd(text).substr(trimmedEnd(text).size()), Message("tree.missingRoot"));
    if (declaredNodes.data() != nullptr && numberIn(declaredNodes) != std::ssize(depths_))
      file.fail(declaredNodes, Message("tree.nodeCount", depths_.size()));
  }

  Outcome find(const Cells& cells) const override {
    size_t node = depths_.size() - 1;
    for (size_t i = 1; i <= neighbours.size(); ++i) node = children_[node * states + cells[i]];
    return {static_cast<uint8_t>(children_[node * states + cells[0]])};
  }

  std::string signatureOf(size_t neighbour, uint8_t state) const override {
    std::string signature;
    for (size_t node = 0; node < depths_.size(); ++node) {
      if (depths_[node] == neighbours.size() + 1 - neighbour)
        signature.append(reinterpret_cast<const char*>(&children_[node * states + state]), sizeof(uint32_t));
    }
    return signature;
  }

  size_t bytes() const override { return children_.size() * sizeof(uint32_t); }

 private:
  void readNode(const RuleFile& file, std::string_view first, std::string_view rest) {
    if (states == 0 || neighbours.empty()) file.fail(first, Message("tree.missingSettings"));
    const size_t depth = numberIn(first).value_or(0);
    if (depth < 1 || depth > neighbours.size() + 1)
      file.fail(first, Message("tree.depth", neighbours.size() + 1));
    for (int i = 0; i <= states; ++i) {
      const std::string_view word = nextWord(rest);
      if (word.empty() != (i == states)) file.fail(word, Message("tree.childCount", states));
      if (i == states) break;
      const size_t child = depth == 1 ? readState(file, word, states) : numberIn(word).value_or(INT32_MAX);
      if (depth > 1 && (child >= depths_.size() || depths_[child] != depth - 1))
        file.fail(word, Message("tree.unknownChild", excerpt(word), depth - 1));
      children_.push_back(child);
    }
    depths_.push_back(depth);
  }

  std::vector<uint32_t> children_;
  std::vector<uint8_t> depths_;
};

}  // namespace

std::unique_ptr<Lookup> readTree(const RuleFile& file) { return std::make_unique<TreeLookup>(file); }

int readStateCount(const RuleFile& file, std::string_view word) {
  const int count = numberIn(word).value_or(0);
  if (count < 2 || count > 256) file.fail(word, Message("ruleFile.stateCount"));
  return count;
}

uint8_t readState(const RuleFile& file, std::string_view word, int states) {
  const std::optional<int> state = numberIn(word);
  if (state && *state < states) return *state;
  file.fail(word, state ? Message("ruleFile.noSuchState", excerpt(word), states - 1)
                        : Message("ruleFile.unknownWord", excerpt(word)));
}

}  // namespace vivarium
