/** Recovers the pattern from an element's content, undoing the markup and typography of editors and blog engines. */

const BLOCKS = new Set(["p", "div", "pre", "li", "tr"]);
const COMMENT = /^\s*(#[A-Za-z]|!)/;
/** How many hyphens an en dash and an em dash replace. Blog engines follow one or the other of these conventions. */
const DASH_WIDTHS = [
  [2, 3],
  [3, 2],
] as const;
// These stand for a <br> and for the start or end of a block. The HTML parser leaves neither character in a text.
const BREAK = "\r";
const BLOCK_EDGE = "\0";

function flatten(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\r\n?/g, "\n").replaceAll(BLOCK_EDGE, "\ufffd");
  if (!(node instanceof Element)) return "";
  if (node.localName === "br") return BREAK;
  const text = Array.from(node.childNodes, flatten).join("");
  return BLOCKS.has(node.localName) ? BLOCK_EDGE + text + BLOCK_EDGE : text;
}

/** Turns each `<br>` into a newline. A newline in the source right beside a `<br>` does not count as a second one. */
function withLineBreaks(text: string): string {
  const lines = text.split(BREAK);
  const last = lines.length - 1;
  return lines
    .map((line, i) => (i > 0 ? line.replace(/^[ \t]*\n/, "") : line))
    .map((line, i) => (i < last ? line.replace(/\n[ \t]*$/, "") : line))
    .join("\n");
}

function linesOf(element: Element): string[] {
  const parts = flatten(element).split(BLOCK_EDGE).map(withLineBreaks);
  if (parts.length === 1) return parts.join("").split("\n");
  const blocks = parts.filter((part) => /[^ \t\n]/.test(part)).map((part) => part.replace(/^\n|\n *$/g, ""));
  // An editor makes a paragraph of each line. A blog engine makes one of each run of lines between blank ones, so
  // there the blank lines are put back.
  return blocks.join(blocks.some((block) => block.includes("\n")) ? "\n\n" : "\n").split("\n");
}

/** Undoes typographic substitutions, such as … for three dots, except in comments. */
function withPlainSigns(line: string): string {
  if (COMMENT.test(line)) return line;
  return line
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replaceAll("…", "...")
    .replace(/(?<=\d)×(?=\d)/g, "x")
    .replace(/(?<=[=,] ?)[–−](?=\d)/g, "-")
    .replace(/[\u00a0\u202f](?=[!:])/g, "");
}

/** Dashes become hyphens only if that makes a grid's rows equal: anything else would be a guess. */
function withHyphens(lines: string[]): string[] {
  const isRow = (line: string) => /^\s*[-–—*OoXx#@+]+\s*$/.test(line);
  for (const [en, em] of DASH_WIDTHS) {
    const restored = lines.map((line) =>
      isRow(line) ? line.replaceAll("–", "-".repeat(en)).replaceAll("—", "-".repeat(em)) : line,
    );
    if (new Set(restored.filter(isRow).map((row) => row.trim().length)).size === 1) return restored;
  }
  return lines;
}

export function patternIn(element: Element): string {
  return withHyphens(linesOf(element).map(withPlainSigns)).join("\n").trimEnd();
}
