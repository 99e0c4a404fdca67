// Text to documents and back. The text is UTF-8: gzip and other encodings are undone before it gets here.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"
#include "formats/read_options.hpp"
#include "formats/text_frame.hpp"

namespace vivarium {

// Recognises the format by content, and reads the pattern into a new store charged to `budget`.
Document readDocument(std::string_view text, ReadOptions options, const std::shared_ptr<Budget>& budget);

// A format that can be written.
struct Format {
  std::string_view name;
  std::string_view extension;
  Message title;
  std::string (*write)(const Document& document, const GridWords& words);
  // What whoever saves this document should be told: other programs misread it, or it is cropped.
  std::vector<Message> (*warnings)(const Document& document);
};

const std::vector<Format>& formats();
// Throws if there is none.
const Format& formatNamed(std::string_view name);

inline std::string writeDocument(const Document& document, std::string_view format, const GridWords& words) {
  return formatNamed(format).write(document, words);
}

}  // namespace vivarium
