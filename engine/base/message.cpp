#include "base/message.hpp"

namespace vivarium {

Message::Message(const Message& other) = default;
Message& Message::operator=(const Message& other) = default;
Message::~Message() = default;

std::span<const Message::Argument> Message::arguments() const {
  return arguments_ ? *arguments_ : std::span<const Argument>();
}

void Message::add(std::string_view text) { append(std::string(text)); }
void Message::add(int64_t number) { add(BigInt(number)); }
void Message::add(const BigInt& number) { append(number); }
void Message::add(const Message& message) { append(message); }
void Message::add(const std::vector<Message>& list) { append(list); }

void Message::append(Argument argument) {
  if (!arguments_) arguments_ = std::make_shared<std::vector<Argument>>();
  arguments_->push_back(std::move(argument));
}

}  // namespace vivarium
