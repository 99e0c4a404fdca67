// RLE as Golly writes it, or RLE3 for a 3D pattern.
#include "formats/remarks.hpp"
#include "formats/runs.hpp"
#include "formats/writers.hpp"
#include "rules/notation.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

class RunWriter {
 public:
  RunWriter(Output& output, const Rule& rule) : output_(output), states_(rule) {}

  void add(const Run& run) {
    for (int axis = 2; axis >= 0; --axis) {
      if (run.start[axis] == cursor_[axis]) continue;
      addItem(run.start[axis] - cursor_[axis], axis == 2 ? "/" : axis == 1 ? "$" : symbolOf(0));
      cursor_[axis] = run.start[axis];
      for (int lower = 0; lower < axis; ++lower) cursor_[lower] = 0;
    }
    addItem(run.length, symbolOf(states_.numberOf(run.code)));
    cursor_[0] += run.length;
  }

  void finish() {
    addItem(1, "!");
    output_ << "\n";
  }

 private:
  std::string symbolOf(int state) const {
    if (states_.count() == 2) return state == 0 ? "b" : "o";
    if (state == 0) return ".";
    const int prefix = (state - 1) / kCapitalStates;
    return std::string(prefix == 0 ? 0 : 1, static_cast<char>('p' + prefix - 1)) +
           static_cast<char>('A' + (state - 1) % kCapitalStates);
  }

  void addItem(int64_t count, const std::string& symbol) {
    constexpr size_t kLineLength = 70;
    const std::string item = count == 1 ? symbol : std::to_string(count) + symbol;
    if (column_ + item.size() > kLineLength) {
      output_ << "\n";
      column_ = 0;
    }
    output_ << item;
    column_ += item.size();
  }

  Output& output_;
  States states_;
  Offset cursor_{};
  size_t column_ = 0;
};

void writeFlatHeader(Output& output, const Document& document, const Box& box) {
  // Without a position, a pattern on a bounded grid would be centred.
  if (!box.min[0].isZero() || !box.min[1].isZero() || !document.generation.isZero() || document.rule.edges) {
    output << "#CXRLE Pos=" << box.min[0].toString() << "," << box.min[1].toString();
    if (!document.generation.isZero()) output << " Gen=" << document.generation.toString();
    output << "\n";
  }
  output << remarksText(document.about, kHashMarkers);
  output << "x = " << box.side(0).toString() << ", y = " << box.side(1).toString() << ", rule = ";
}

void writeSolidHeader(Output& output, const Document& document, const Box& box) {
  constexpr int kLargestGollyCube = 100;
  const bool fitsGolly = Box{{}, diagonal(kLargestGollyCube - 1, 3)}.contains(box);
  output << "3D version=1" << (fitsGolly ? " size=" + std::to_string(kLargestGollyCube) : "");
  output << " pos=" << box.min[0].toString() << "," << box.min[1].toString() << "," << box.min[2].toString();
  if (!document.generation.isZero()) output << " gen=" << document.generation.toString();
  // Golly passes over this key. It tells Vivarium that `size` is not a torus that the pattern relies on.
  output << (fitsGolly ? " space=infinite\n" : "\n") << remarksText(document.about, kHashMarkers);
  output << "x=" << box.side(0).toString() << " y=" << box.side(1).toString()
         << " z=" << box.side(2).toString() << " rule=";
}

}  // namespace

std::string writeRle(const Document& document) {
  Output output(document, "RLE");
  const Box box = output.listableBounds().value_or(Box{{}, diagonal(-1, 3)});
  (document.rule.dimensions() == 3 ? writeSolidHeader : writeFlatHeader)(output, document, box);
  output << ruleText(document.rule) << "\n";
  RunWriter writer(output, document.rule);
  forEachRun(document.pattern, box.min, [&](const Run& run) { writer.add(run); });
  writer.finish();
  return output.take();
}

}  // namespace vivarium
