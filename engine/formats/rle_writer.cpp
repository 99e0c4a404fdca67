// Writes RLE as Golly does, or RLE3 for a 3D pattern.
#include "formats/remarks.hpp"
#include "formats/runs.hpp"
#include "formats/writers.hpp"
#include "tree/walk.hpp"

namespace vivarium {
namespace {

class RunWriter {
 public:
  RunWriter(Output& output, const Automaton& rule) : output_(output), states_(rule.states()) {
    for (int state = 0; state < states_.count(); ++state) symbols_.push_back(symbolOf(state));
  }

  void add(const Run& run) {
    for (int axis = 2; axis >= 0; --axis) {
      if (run.start[axis] == cursor_[axis]) continue;
      addItem(run.start[axis] - cursor_[axis],
              axis == 0 ? symbols_[0] : std::string_view(axis == 1 ? "$" : "/"));
      cursor_[axis] = run.start[axis];
      for (int lower = 0; lower < axis; ++lower) cursor_[lower] = 0;
    }
    addItem(run.length, symbols_[states_.numberOf(run.code)]);
    cursor_[0] += run.length;
  }

  void finish() {
    addItem(1, "!");
    output_ << line_ << "\n";
  }

 private:
  std::string symbolOf(int state) const {
    if (states_.count() == 2) return state == 0 ? "b" : "o";
    if (state == 0) return ".";
    const int prefix = (state - 1) / kCapitalStates;
    return std::string(prefix == 0 ? 0 : 1, static_cast<char>('p' + prefix - 1)) +
           static_cast<char>('A' + (state - 1) % kCapitalStates);
  }

  void addItem(int64_t count, std::string_view symbol) {
    constexpr size_t kLineLength = 70;
    const size_t before = line_.size();
    if (count > 9) line_ += std::to_string(count / 10);
    if (count > 1) line_ += static_cast<char>('0' + count % 10);
    for (const char letter : symbol) line_ += letter;
    if (line_.size() <= kLineLength) return;
    output_ << std::string_view(line_).substr(0, before) << "\n";
    line_.erase(0, before);
  }

  Output& output_;
  const States& states_;
  std::vector<std::string> symbols_;
  std::string line_;
  Offset cursor_{};
};

void writeRleHeader(Output& output, const Document& document, const Box& box) {
  // Without a position, a pattern on a bounded grid would be centred.
  if (!box.min[0].isZero() || !box.min[1].isZero() || !document.generation.isZero() ||
      document.rule.topology().isBounded()) {
    output << "#CXRLE Pos=" << box.min[0].toString() << "," << box.min[1].toString();
    if (!document.generation.isZero()) output << " Gen=" << document.generation.toString();
    output << "\n";
  }
  output << remarksText(document.about, kHashMarkers);
  output << "x = " << box.side(0).toString() << ", y = " << box.side(1).toString() << ", rule = ";
}

void writeRle3Header(Output& output, const Document& document, const Box& box) {
  const bool fitsGolly = box.longestSide() <= kGollyCubeSide;
  Point position = box.min;
  if (fitsGolly && !Box{{}, diagonal(kGollyCubeSide - 1, 3)}.contains(box)) {
    for (int axis = 0; axis < 3; ++axis) position[axis] = (BigInt(kGollyCubeSide) - box.side(axis)) >> 1;
  }
  output << "3D version=1" << (fitsGolly ? " size=" + std::to_string(kGollyCubeSide) : "");
  output << " pos=" << commaSeparated(position);
  if (!document.generation.isZero()) output << " gen=" << document.generation.toString();
  // Golly ignores the next two keys. `space` says that the pattern does not rely on `size` being a torus.
  if (fitsGolly) output << " space=infinite";
  if (position != box.min) output << " truepos=" << commaSeparated(box.min);
  output << "\n" << remarksText(document.about, kHashMarkers);
  output << "x=" << box.side(0).toString() << " y=" << box.side(1).toString()
         << " z=" << box.side(2).toString() << " rule=";
}

}  // namespace

std::string writeRle(const Document& document, const GridWords& /*words*/) {
  Output output(document, verbatim("RLE"));
  const Box box = output.listableBounds().value_or(Box{{}, diagonal(-1, 3)});
  (document.rule.dimensions() == 3 ? writeRle3Header : writeRleHeader)(output, document, box);
  output << document.rule.fileText() << "\n";
  RunWriter writer(output, document.rule);
  forEachRun(document.pattern, box.min, [&](const Run& run) { writer.add(run); });
  writer.finish();
  if (!document.rule.file().empty()) output << "\n" << document.rule.file();
  return output.take();
}

}  // namespace vivarium
