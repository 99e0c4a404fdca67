/** The words of a LifeViewer script: whatever stands between `[[` and `]]` in a pattern's comments. */

const MOST_WORDS = 50_000;
const LONGEST_TEXT = 1000;
const LARGEST_NUMBER = 1e15;
/** A word or a quoted string. Blogs often curl the quotes, and a string that is not closed ends with its line. */
const WORD = /["“](?:\\.|[^"”\\]){0,9999}["”]?|\S+/g;
const NUMBER = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:\/(\d+))?$/;

export const isCount = (value = -1) => Number.isSafeInteger(value) && value >= 0;

export const opensScript = (comment: string) => /(^|\s)\[\[(\s|$)/.test(comment);

/** Reads the words in order. Each method takes the next word only if it is of the kind asked for. */
export class Words {
  /** Whether the script has more words than the limit, so that the rest were left out. */
  isCutShort = false;
  readonly #words: string[] = [];
  #next = 0;

  constructor(comments: string[]) {
    let inside = false;
    for (const comment of comments) {
      // Outside a script a quotation mark is prose, and must not hide the brackets after it.
      for (let at = 0; !this.isCutShort; ) {
        const pattern: RegExp = inside ? WORD : /\S+/g;
        pattern.lastIndex = at;
        const word: string | undefined = pattern.exec(comment)?.[0];
        if (!word) break;
        at = pattern.lastIndex;
        if (word === "[[" || word === "]]") inside = word === "[[";
        else if (inside) this.isCutShort = this.#words.push(word) > MOST_WORDS;
      }
    }
  }

  get next(): string | undefined {
    return this.#words[this.#next];
  }

  /** Whether a number or a text comes next. */
  get isAtValue(): boolean {
    return /^["“]/.test(this.next ?? "") || NUMBER.test(this.#signed);
  }

  /** The next word, with a leading dash read as a minus sign, since blogs often replace one with the other. */
  get #signed(): string {
    return this.next?.replace(/^[–−]/, "-") ?? "";
  }

  take(kind = /^/): string | undefined {
    return this.next !== undefined && kind.test(this.next) ? this.#words[this.#next++] : undefined;
  }

  number(): number | undefined {
    const [, above, below = 1] = NUMBER.exec(this.#signed) ?? [];
    const value = Number(above) / Number(below);
    if (!(Math.abs(value) <= LARGEST_NUMBER)) return undefined;
    this.#next++;
    return value;
  }

  /** As many numbers as follow. */
  numbers(): number[] {
    const all: number[] = [];
    for (let one = this.number(); one !== undefined; one = this.number()) all.push(one);
    return all;
  }

  text(): string | undefined {
    return this.take(/^["“]/)
      ?.slice(1, LONGEST_TEXT)
      .replace(/\\(.)|["”]$/g, (_, sign = "") => (sign === "n" ? "\n" : sign));
  }
}
