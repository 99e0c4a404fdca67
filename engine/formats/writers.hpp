// One writer for each format, and what they share.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/document.hpp"

namespace vivarium {

std::string writeRle(const Document& document);
std::string writeMacrocell(const Document& document);
std::string writeLife106(const Document& document);
std::string writePlaintext(const Document& document);
std::string writeTextGrid(const Document& document, Language language);

// Text that stays within the size that can be opened again.
class Output {
 public:
  // `format` names it in messages.
  Output(const Document& document, std::string_view format) : document_(document), format_(format) {}

  Output& operator<<(std::string_view text);
  void repeat(char c, int64_t count);
  std::string take() { return std::move(text_); }

  // The pattern's bounds, after checking that its cells can be listed one by one.
  std::optional<Box> listableBounds() const;
  void requireTwoStatesOnAPlane() const;
  [[noreturn]] void refuseSize() const;
  [[noreturn]] void refuseContent(const Message& what) const;

 private:
  const Document& document_;
  std::string_view format_;
  std::string text_;
};

}  // namespace vivarium
