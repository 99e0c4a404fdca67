// Any text is a pattern or an Error, and what is saved of a pattern opens again with the same cells.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

#include "formats/formats.hpp"
#include "rules/compile.hpp"
#include "tree/measure.hpp"

namespace vivarium {
namespace {

constexpr uint64_t kMemoryLimit = 1 << 20;

void require(bool holds) {
  if (!holds) std::abort();
}

std::string asSaved(std::string_view text) {
  std::string saved(text);
  std::ranges::replace(saved, '\0', '?');
  return saved;
}

void checkSaving(const Document& document, std::string_view format) {
  const bool keepsEverything = format == "rle" || format == "macrocell";
  const std::optional<Box> frame = textFrameOf(document);
  const bool isSmall = !frame || frame->longestSide() < 40;
  if (!isSmall && (!keepsEverything || countCells(document.pattern) > 2000)) return;
  std::string text;
  try {
    text = writeDocument(document, format, {"Génération"});
  } catch (const Error& error) {
    return require(error.code() == Error::Code::CannotSave);
  }
  const std::string ruleFile = asSaved(document.rule.file());
  const Document opened = readDocument(text, {}, std::make_shared<Budget>(64 * kMemoryLimit));
  require(opened.rule.text() == document.rule.text() && opened.rule.file() == ruleFile);
  require(countCells(opened.pattern) == countCells(document.pattern));
  if (!keepsEverything) return;
  require(boundsOf(opened.pattern) == boundsOf(document.pattern) && opened.generation == document.generation);
  require(opened.about.name == asSaved(document.about.name) &&
          opened.about.author == asSaved(document.about.author));
}

void fuzz(std::string_view text) {
  // The length picks the caller's rule, so that a seed is an ordinary file.
  static const std::array<std::optional<Automaton>, 7> kRules = {compileRule("3d+zombies"),
                                                                 compileRule("LifeHistory:P9,0")};
  static const std::array<std::optional<Automaton>, 3> kDefaultRules = {compileRule("hex:T6,6"),
                                                                        compileRule("WireWorld")};
  std::vector<Document> documents;
  try {
    const std::optional<Automaton>& rule = kRules[text.size() % kRules.size()];
    const auto budget = std::make_shared<Budget>(kMemoryLimit);
    documents.push_back(
        readDocument(text, {rule, kDefaultRules[text.size() % kDefaultRules.size()]}, budget));
  } catch (const Error& error) {
    require(error.code() != Error::Code::CannotSave);
  } catch (const std::bad_alloc&) {
    return;
  }
  if (documents.empty()) return;
  const Budget::LimitSuspension saving(documents[0].pattern.store().budget());
  for (const Format& each : formats()) {
    const std::string_view format = each.name;
    checkSaving(documents[0], format);
  }
}

}  // namespace
}  // namespace vivarium

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  vivarium::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}
