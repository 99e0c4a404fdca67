/** Writes the markup that embeds a pattern. */

/** The characters to escape: any outside printable ASCII, any that HTML or Markdown acts on, and repeated spaces. */
const NEEDS_ESCAPING = /[^ -~]|[&<>"*_`\\[]|(?<= ) /gu;

const escaped = (text: string) => text.replace(NEEDS_ESCAPING, (sign) => `&#${sign.codePointAt(0)};`);

/**
 * The tag is one line of ASCII with `<br>` between the pattern's lines, so neither a minifier, a blog
 * engine nor the page's encoding can change it. A `speed` of infinity is flat out, and `view` holds further attributes.
 */
export function embedCode(
  pattern: string,
  speed: number,
  script: string,
  view: Record<string, string> = {},
): string {
  const attributes = Object.entries(view).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const text = pattern.trimEnd().split(/\r?\n/).map(escaped).join("<br>");
  return `<script src="${escaped(script)}" charset="utf-8"></script>
<game-of-life speed="${Number.isFinite(speed) ? speed : "max"}"${attributes.join("")} autoplay>${text}</game-of-life>`;
}
