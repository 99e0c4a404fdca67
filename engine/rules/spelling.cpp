#include "rules/spelling.hpp"

#include "base/text.hpp"

namespace vivarium {

Spelling::Spelling(std::string_view typed) : quoted_(excerpt(trimmed(typed))) {
  constexpr size_t kLongest = 1000;
  const bool isTooLong = typed.size() > kLongest;
  if (isTooLong) typed = "";
  int column = 1;
  for (; !typed.empty(); ++column) {
    const std::string_view character = firstCharacter(typed);
    if (spaceLength(character) == 0) cased_ += character;
    columns_.resize(cased_.size(), column);
    typed.remove_prefix(character.size());
  }
  columns_.push_back(column);
  for (const char c : cased_) lower_ += toLower(c);
  if (isTooLong) reject(text(), say("it is too long", "elle est trop longue"));
  if (lower_.empty()) reject(text(), say("it is empty", "elle est vide"));
}

std::string_view Spelling::inTypedCase(std::string_view part) const {
  return std::string_view(cased_).substr(part.data() - lower_.data(), part.size());
}

void Spelling::reject(std::string_view part, const Message& reason) const {
  fail(Error::Code::BadRule, part,
       say("The rule “{0}” is not valid: ", "La règle « {0} » n’est pas valide : ", {quoted_}), reason);
}

void Spelling::rejectCharacter(std::string_view part) const {
  if (part.empty()) reject(part, say("a number is missing", "il manque un nombre"));
  reject(part, say("“{0}” does not belong here", "« {0} » n’a pas sa place ici",
                   {excerpt(firstCharacter(inTypedCase(part)))}));
}

void Spelling::refuse(std::string_view part, const Message& reason) const {
  fail(Error::Code::UnsupportedRule, part,
       say("The rule “{0}” is not supported: ", "La règle « {0} » n’est pas prise en charge : ", {quoted_}),
       reason);
}

void Spelling::fail(Error::Code code, std::string_view part, const Message& opening,
                    const Message& reason) const {
  throw Error(code, {opening.english + reason.english + ".", opening.french + reason.french + "."},
              {1, columns_[part.data() - lower_.data()]});
}

}  // namespace vivarium
