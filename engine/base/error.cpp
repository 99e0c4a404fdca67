#include "base/error.hpp"

#include <array>

namespace vivarium {
namespace {

std::string fillIn(std::string_view wording, std::initializer_list<std::string_view> values) {
  std::string text;
  for (size_t i = 0; i < wording.size(); ++i) {
    const bool isSlot = wording[i] == '{' && i + 2 < wording.size() && wording[i + 2] == '}' &&
                        static_cast<size_t>(wording[i + 1] - '0') < values.size();
    if (isSlot) {
      text += values.begin()[wording[i + 1] - '0'];
      i += 2;
    } else {
      text += wording[i];
    }
  }
  return text;
}

Message placed(const Message& cause, TextPosition position) {
  if (position.line == 0) return cause;
  const Message place = say("Line {0}, column {1}: ", "Ligne {0}, colonne {1} : ",
                            {std::to_string(position.line), std::to_string(position.column)});
  return {place.english + cause.english, place.french + cause.french};
}

}  // namespace

Message say(std::string_view english, std::string_view french,
            std::initializer_list<std::string_view> values) {
  return {fillIn(english, values), fillIn(french, values)};
}

Error::Error(Code code, Message cause, TextPosition position)
    : code_(code), cause_(std::move(cause)), message_(placed(cause_, position)), position_(position) {}

const char* Error::codeName() const {
  constexpr std::array kNames = {"BAD_PATTERN", "BAD_RULE",     "UNSUPPORTED_RULE", "UNSUPPORTED_FORMAT",
                                 "CANNOT_SAVE", "BAD_ARGUMENT", "TOO_LARGE",        "MEMORY_LIMIT"};
  return kNames[static_cast<size_t>(code_)];
}

}  // namespace vivarium
