/**
 * Writes and reads the kata page's links. Version 1 is a fragment such as
 *
 *   #v=1&stage=zombies&with=infinite+zombies&language=python&code=eJxLSU1T…
 *
 * `code` is packed text, and only `v` and `stage` are always there. Links already shared must open for ever, so a
 * change needs a new version.
 */
import { fail } from "../../wasm/bindings/errors.ts";
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";
import { kataPageText } from "../messages/index.ts";
import { packText, unpackText } from "../packed-text.ts";
import { goingTo, type Place, REQUIREMENTS, STAGES } from "./stages.ts";

export const PROGRAMMING_LANGUAGES = ["javascript", "python"] as const;
/** The code in a link is limited, because a short link can unpack to megabytes. */
export const LONGEST_LINKED_CODE = 200_000;

/** Code that came in a link, and the form in which the link holds it. */
export interface LinkedCode {
  code: string;
  packed: string;
}

export const linkedCodeOf = async (code: string): Promise<LinkedCode> => ({
  code,
  packed: await packText(code),
});

export interface Link extends Place {
  language?: ProgrammingLanguage;
  linked?: LinkedCode;
}

export function writeLink({ stage, requirements, language, linked }: Link): string {
  const fields = Object.entries({
    v: "1",
    stage,
    with: requirements.join(" "),
    language,
    code: linked?.packed,
  });
  return `#${new URLSearchParams(fields.filter(([, value]) => value) as string[][])}`;
}

export async function readLink(fragment: string): Promise<Link> {
  const { damaged, tooNew } = kataPageText.link;
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (Number(fields.v) > 1) fail("UNSUPPORTED_FORMAT", tooNew);
  const oneOf = <T extends string>(choices: readonly T[], value?: string) =>
    choices.find((choice) => choice === value) ?? fail("BAD_PATTERN", damaged);
  const requirements = fields.with?.split(" ").map((each) => oneOf(REQUIREMENTS, each)) ?? [];
  const place = goingTo(oneOf(STAGES, fields.stage), { requirements });
  if (fields.language === undefined && fields.code === undefined) return place;
  const language = oneOf(PROGRAMMING_LANGUAGES, fields.language);
  if (fields.code === undefined) return { ...place, language };
  const code = await unpackText(fields.code).catch(() => null);
  if (code === null || code.length > LONGEST_LINKED_CODE) fail("BAD_PATTERN", damaged);
  return { ...place, language, linked: { code: code.replace(/\r\n?/g, "\n"), packed: fields.code } };
}
