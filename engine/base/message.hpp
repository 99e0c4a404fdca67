// What the engine has to say to people: the id of an entry in the catalogues of wasm/messages/, and the
// arguments of that entry. The engine holds no sentences, so a new language needs no change here.
//
// An id is always written whole, as a literal, because tests/structure/engine-messages.test.ts finds ids
// in the source and checks them against the catalogue.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/big_int.hpp"

namespace vivarium {

// An id is the name of a group in a catalogue, a dot, and the name of an entry.
using MessageId = const char*;

// A message never changes, and its copies share their arguments. There are hundreds of calls that make one,
// so nothing that makes, copies or destroys it is inlined.
class Message {
 public:
  using Argument = std::variant<std::string, BigInt, Message, std::vector<Message>>;

  // Each argument is a text, an integer, a message or a vector of messages.
  template <class... Arguments>
  [[gnu::noinline]] explicit Message(MessageId id, const Arguments&... arguments) : id_(id) {
    (add(arguments), ...);
  }
  [[gnu::noinline]] Message(const Message& other);
  [[gnu::noinline]] Message& operator=(const Message& other);
  [[gnu::noinline]] ~Message();

  MessageId id() const { return id_; }
  std::span<const Argument> arguments() const;

 private:
  void add(std::string_view text);
  void add(int64_t number);
  void add(const BigInt& number);
  void add(const Message& message);
  void add(const std::vector<Message>& list);
  void append(Argument argument);

  MessageId id_;
  std::shared_ptr<std::vector<Argument>> arguments_;
};

// Wraps text that is the same in every language, such as B0 or a name from a file.
inline Message verbatim(std::string_view text) { return Message("text.verbatim", text); }

}  // namespace vivarium
