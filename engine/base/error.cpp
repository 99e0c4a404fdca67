#include "base/error.hpp"

#include <array>

namespace vivarium {

Error::Error(Code code, const Message& cause, TextPosition position)
    : code_(code), cause_(cause), position_(position), namesPosition_(position.line != 0) {}

Error::Error(const Error& other) = default;
Error& Error::operator=(const Error& other) = default;
Error::~Error() = default;

Message Error::message() const {
  return namesPosition_ ? Message("text.placed", position_.line, position_.column, cause_) : cause_;
}

Error Error::withoutPosition() const {
  Error error = *this;
  error.namesPosition_ = false;
  return error;
}

Error Error::withMissingRule(std::string_view name) const {
  Error error = *this;
  error.missingRule_ = name;
  return error;
}

Error Error::inRuleFile() const {
  Error error = *this;
  error.isInRuleFile_ = true;
  return error;
}

const char* Error::codeName() const {
  constexpr std::array kNames = {"BAD_PATTERN", "BAD_RULE",     "UNSUPPORTED_RULE", "UNSUPPORTED_FORMAT",
                                 "CANNOT_SAVE", "BAD_ARGUMENT", "TOO_LARGE",        "MEMORY_LIMIT"};
  return kNames[static_cast<size_t>(code_)];
}

}  // namespace vivarium
