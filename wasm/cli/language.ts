/** The language that the command speaks: that of `--lang`, or else of the locale, or else English. */
import * as catalogues from "../messages/languages.ts";
import { inLanguage, type Language } from "../messages/message.ts";
import { commandLine } from "./arguments.ts";

export const LANGUAGES = Object.keys(catalogues) as Language[];

/** The closest language to a locale such as `pt_BR.UTF-8`: `pt-BR` if there is one, and otherwise `pt`. */
function languageOf(locale: string): Language {
  const [base, region] = locale.toLowerCase().split(/[-_.@]/);
  const tagged = (tag?: string) => LANGUAGES.find((each) => each.toLowerCase() === tag);
  return tagged(`${base}-${region}`) ?? tagged(base) ?? "en";
}

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

const requested = commandLine.values.lang || LC_ALL || LC_MESSAGES || LANG;

export const language = languageOf(String(requested || Intl.DateTimeFormat().resolvedOptions().locale));

export const say = (message: Parameters<typeof inLanguage>[1]): string => inLanguage(language, message);
