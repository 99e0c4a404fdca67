// The one exception that the engine throws on purpose: a code for programs, and a message for people.
#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace vivarium {

// Lines and columns count from 1, and columns are in characters. Line 0 means that there is no position.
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
  // These are not inlined, because each `throw` would otherwise add a copy of them to the binary.
  [[gnu::noinline]] Error(const Error& other);
  [[gnu::noinline]] Error& operator=(const Error& other);
  [[gnu::noinline]] ~Error() override;

  // Gives a copy whose message names no line, for a text that is not a file, such as a rule string.
  Error withoutPosition() const;

  // Gives a copy which records that a rule file of this name would mend the error.
  Error withMissingRule(std::string_view name) const;
  // Gives a copy which records that the position is in a rule file, and not in the pattern.
  Error inRuleFile() const;

  Code code() const { return code_; }
  // Gives the stable name that programs see, such as BAD_RULE.
  const char* codeName() const;
  const Message& cause() const { return cause_; }
  // Gives the cause, preceded by the line and column if there are any.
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
