#include "formats/formats.hpp"

#include "base/text.hpp"
#include "formats/recognise.hpp"
#include "formats/writers.hpp"

namespace vivarium {

Document readDocument(std::string_view text, const std::optional<Rule>& rule,
                      const std::shared_ptr<Budget>& budget) {
  Reading reading(text, rule, budget);
  const Recognised found = recognise(reading, text);
  return found.reader(reading, found.body);
}

std::string writeDocument(const Document& document, std::string_view format, Language language) {
  if (format == "rle") return writeRle(document);
  if (format == "macrocell") return writeMacrocell(document);
  if (format == "text") return writeTextGrid(document, language);
  if (format == "cells") return writePlaintext(document);
  if (format == "life106") return writeLife106(document);
  throw Error(Error::Code::BadArgument,
              say("There is no format “{0}”. The formats are rle, macrocell, text, cells and life106.",
                  "Le format « {0} » n’existe pas. Les formats sont rle, macrocell, text, cells et life106.",
                  {excerpt(format)}));
}

}  // namespace vivarium
