/** Numbers, plurals and lists as one language writes them. Each language's folder has its own set. */
export function grammarOf(language: string) {
  // Each formatter takes milliseconds to make, and most runs of the command need none.
  const once = <T>(make: () => T) => {
    let made: T | undefined;
    return () => (made ??= make());
  };
  const numbers = once(() => new Intl.NumberFormat(language));
  const plurals = once(() => new Intl.PluralRules(language));
  const conjunction = once(() => new Intl.ListFormat(language, { type: "conjunction" }));
  const disjunction = once(() => new Intl.ListFormat(language, { type: "disjunction" }));
  return {
    /** 1,234 in English. */
    number: (value: number | bigint): string => numbers().format(value),
    /** `plural(2, { one: "cell", other: "cells" })` is "cells". */
    plural: (
      count: number | bigint,
      forms: { other: string } & Partial<Record<Intl.LDMLPluralRule, string>>,
    ) => forms[plurals().select(Number(count))] ?? forms.other,
    /** "a, b, and c" in English. */
    allOf: (items: readonly string[]): string => conjunction().format(items),
    /** "a, b, or c" in English. */
    oneOf: (items: readonly string[]): string => disjunction().format(items),
  };
}
