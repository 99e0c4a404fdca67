/** Patterns that come with their rule files, in a zip archive or a folder. Scripts and notes are passed over. */
import { fail } from "../bindings/errors.ts";
import { apiText } from "../messages/index.ts";
import { RULE_EXTENSION, rulesIn } from "./rule-files.ts";
import { decodeSource, textOf } from "./source.ts";
import { readZip, type ZipEntry } from "./zip.ts";

const PATTERN = /\.(rle3?|mc|lif|life|cells|mcl|l)(\.gz)?$/i;
/** Taken for patterns where there is nothing better. */
const PLAIN_TEXT = /(^|\/)(?!read.?me|licen[cs]e)[^/]*\.txt$/i;
const HIDDEN = /(^|\/)(__MACOSX\/|\.[^./])/;

export const baseName = (path: string) => path.slice(path.lastIndexOf("/") + 1);
const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);
const depthOf = ({ path }: ZipEntry) => path.split("/").length;

export class Bundle {
  /** Both have the shallowest first. */
  readonly patterns: ZipEntry[];
  readonly ruleFiles: ZipEntry[];

  constructor(entries: ZipEntry[]) {
    const files = entries.filter(({ path }) => !HIDDEN.test(path)).sort((a, b) => depthOf(a) - depthOf(b));
    const named = (name: RegExp) => files.filter(({ path }) => name.test(path));
    this.patterns = named(PATTERN).length ? named(PATTERN) : named(PLAIN_TEXT);
    this.ruleFiles = named(RULE_EXTENSION);
  }

  /** The pattern to open without asking: the only one at the shallowest level. */
  get main(): ZipEntry | undefined {
    const [first, second] = this.patterns;
    return first && second && depthOf(first) === depthOf(second) ? undefined : first;
  }

  /** Finds the rules of a pattern, beside it if they are there. */
  rulesFor(pattern: ZipEntry) {
    return rulesIn((fileName) => {
      const files = this.ruleFiles.filter(
        ({ path }) => baseName(path).toLowerCase() === fileName.toLowerCase(),
      );
      return (files.find(({ path }) => folderOf(path) === folderOf(pattern.path)) ?? files[0])?.read();
    });
  }

  /**
   * A pattern and, if the bundle has it, the file of its rule or else of `rule`. That is looked for before
   * the engine asks, since the bundle's own counts even where a built-in rule has the same name.
   */
  async open(pattern: ZipEntry, rule?: string): Promise<{ source: string | Uint8Array; ruleFile?: string }> {
    const source = await decodeSource(await pattern.read());
    if (!this.ruleFiles.length) return { source };
    const text = textOf(source);
    const name = rule?.split(":")[0] || /^(?:[^#\r\n]*\brule\s*=|#R\b)[ \t]*([^\s:,]+)/m.exec(text)?.[1];
    const isEmbedded = /^@RULE\b/m.test(text);
    return { source, ruleFile: name && !isEmbedded ? await this.rulesFor(pattern)(name) : undefined };
  }
}

export function failWithoutPattern(): never {
  fail("UNSUPPORTED_FORMAT", apiText.zip.noPattern);
}

/** The first pattern of a zip archive, for those who cannot be asked which they want. */
export async function openZip(bytes: Uint8Array, rule?: string) {
  const bundle = new Bundle(readZip(bytes));
  const { length } = bundle.patterns;
  const pattern = bundle.patterns[0] ?? failWithoutPattern();
  const notices = length > 1 ? [apiText.zip.firstOpened(length, pattern.path)] : [];
  return { ...(await bundle.open(pattern, rule)), notices };
}
