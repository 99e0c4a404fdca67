// Reads and writes documents in every format. The caller has already undone gzip and decoded to UTF-8.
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
  // Warnings for whoever saves this document, such as that other programs will misread the file.
  std::vector<Message> (*warnings)(const Document& document);
};

const std::vector<Format>& formats();
// Throws BadArgument for an unknown name.
const Format& formatNamed(std::string_view name);

inline std::string writeDocument(const Document& document, std::string_view format, const GridWords& words) {
  return formatNamed(format).write(document, words);
}

}  // namespace vivarium
