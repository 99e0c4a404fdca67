// The one exception that the engine throws on purpose: a code for programs, and a message for people.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace vivarium {

// Both count from 1, the column in characters; line 0 means that the error is not about a text.
struct TextPosition {
  int line = 0;
  int column = 0;
};

class Error : public std::exception {
 public:
  enum class Code : uint8_t {
    BadPattern,
    BadRule,
    UnsupportedRule,
    UnsupportedFormat,
    CannotSave,
    BadArgument,
    TooLarge,
    MemoryLimit,
  };

  Error(Code code, const Message& cause, TextPosition position = {});
  // Out of line, as they would otherwise be in the binary at every throw.
  [[gnu::noinline]] Error(const Error& other);
  [[gnu::noinline]] Error& operator=(const Error& other);
  [[gnu::noinline]] ~Error() override;

  // For a text that is not a file, such as a rule given on its own: the message names no line.
  Error unplaced() const;

  // The same, for a rule that a file of this name would define.
  Error forWantOfRule(std::string_view name) const;
  // The same, where the position is in a rule file.
  Error inRuleFile() const;

  Code code() const { return code_; }
  // The stable name that programs see, such as BAD_RULE.
  const char* codeName() const;
  const Message& cause() const { return cause_; }
  // The cause, after its line and column if it has them.
  Message message() const;
  TextPosition position() const { return position_; }
  const std::string& missingRule() const { return missingRule_; }
  bool isInRuleFile() const { return isInRuleFile_; }
  const char* what() const noexcept override { return cause_.id(); }

 private:
  Code code_;
  Message cause_;
  TextPosition position_;
  bool namesPosition_;
  std::string missingRule_;
  bool isInRuleFile_ = false;
};

}  // namespace vivarium
