// Messages as text that a test can compare. tests/wasm/bindings/wording.test.ts checks their words.
#pragma once

#include <string>

#include "base/error.hpp"

namespace vivarium {

inline std::string spelledOut(const std::string& text) { return text; }
inline std::string spelledOut(const BigInt& number) { return number.toString(); }
inline std::string spelledOut(const std::vector<Message>& list);

// A message as text, such as `pattern.noSuchState(3, B3/S23, 1)`.
inline std::string spelledOut(const Message& message) {
  std::string arguments;
  for (const Message::Argument& argument : message.arguments()) {
    if (&argument != message.arguments().data()) arguments += ", ";
    arguments += std::visit([](const auto& value) { return spelledOut(value); }, argument);
  }
  const std::string id = message.id();
  return id == "text.verbatim" ? arguments : message.arguments().empty() ? id : id + "(" + arguments + ")";
}

inline std::string spelledOut(const std::vector<Message>& list) {
  std::string text;
  for (const Message& message : list) text += (text.empty() ? "" : " ") + spelledOut(message);
  return text;
}

// An error as text, such as `2:5 rle.zeroCount` for line 2 and column 5.
inline std::string spelledOut(const Error& error) {
  const auto [line, column] = error.position();
  return (line == 0 ? "" : std::to_string(line) + ":" + std::to_string(column) + " ") +
         spelledOut(error.cause());
}

// The error that a call throws, or one whose id is "none" if it throws nothing.
template <class Action>
Error errorOf(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  return {Error::Code::BadArgument, Message("none")};
}

template <class Action>
std::string errorCodeOf(const Action& action) {
  const Error error = errorOf(action);
  return spelledOut(error) == "none" ? "no error" : error.codeName();
}

}  // namespace vivarium
