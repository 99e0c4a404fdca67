// Text to documents and back. The text is UTF-8: gzip and other encodings are undone before it gets here.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"

namespace vivarium {

// Recognises the format by content, and reads the pattern into a new store charged to `budget`. A
// `rule` overrides the file's, and is the rule that its symbols are read under.
Document readDocument(std::string_view text, const std::optional<Rule>& rule,
                      const std::shared_ptr<Budget>& budget);

// Every generation of a text grid, each with its frame; untitled ones are numbered in order. Any other
// format gives its one pattern.
std::vector<Document> readGenerations(std::string_view text, const std::optional<Rule>& rule,
                                      const std::shared_ptr<Budget>& budget);

// What the "text" format shows: the document's frame, grown to hold all its cells.
std::optional<Box> textFrameOf(const Document& document);

// `format` is "rle", "macrocell", "text", "cells" or "life106".
std::string writeDocument(const Document& document, std::string_view format, Language language);

}  // namespace vivarium
