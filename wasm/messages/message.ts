/**
 * Code names a message and gives its arguments, and the catalogues supply the words:
 *
 *   en/api.ts   notFound: (name: string) => `There is no rule called ${name}.`
 *   the code    apiText.notFound("Lief")   gives   { en: "There is no rule called Lief.", fr: "…" }
 *
 * A message is worded in every language at once, which makes it plain data. So it can be sent to a thread that
 * lacks its catalogue, be stored, and follow a change of language while it is on screen.
 */
import type * as languages from "./languages.ts";

export type Language = keyof typeof languages;
export type Message = Record<Language, string>;

/** Where a catalogue's function takes text, the caller may give a message: each language gets its own wording. */
type Argument<T> = string extends T
  ? T | Message
  : T extends readonly (infer Item)[]
    ? readonly Argument<Item>[]
    : T;

/** A catalogue's entries as code sees them, with a message in the place of each text. */
export type Messages<Entry> = Entry extends string
  ? Message
  : Entry extends (...args: infer Args) => string
    ? (...args: { [I in keyof Args]: Argument<Args[I]> }) => Message
    : { [Id in keyof Entry]: Messages<Entry[Id]> };

/** An object with the same keys as `record`, and new values. */
const mapValues = <T>(record: Record<string, T>, change: (value: T, key: string) => unknown) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

const isMessage = (value: unknown): value is Message => typeof (value as Message | null)?.en === "string";

function wordedIn(language: string, argument: unknown): unknown {
  if (Array.isArray(argument)) return argument.map((item) => wordedIn(language, item));
  return isMessage(argument) ? inLanguage(language as Language, argument) : argument;
}

/** Joins the languages' versions of one entry: a text, a function that gives one, or a group of entries. */
function join(versions: Record<string, unknown>): unknown {
  if (typeof versions.en === "string") return versions;
  if (typeof versions.en === "function") {
    const functions = versions as Record<string, (...args: unknown[]) => string>;
    return (...args: unknown[]) =>
      mapValues(functions, (word, language) => word(...(wordedIn(language, args) as unknown[])));
  }
  const groups = versions as Record<string, Record<string, unknown>> & { en: Record<string, unknown> };
  return mapValues(groups.en, (_, id) => join(mapValues(groups, (group) => group[id])));
}

/** The messages of one topic. It does not compile unless every language has all that English has. */
export function messagesAbout<English, Topic extends keyof English & string>(
  catalogues: { en: English } & Record<Language, NoInfer<Pick<English, Topic>>>,
  topic: Topic,
): Messages<English[Topic]> {
  const all = catalogues as Record<string, Pick<English, Topic>>;
  return join(mapValues(all, (catalogue) => catalogue[topic])) as Messages<English[Topic]>;
}

/** A message that was stored before its language was added is given in English. */
export const inLanguage = (language: Language, message: { en: string } & Partial<Message>): string =>
  message[language] ?? message.en;
