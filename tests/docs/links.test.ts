// Every relative link in the Markdown pages must lead to a file, and its anchor to a heading as GitHub names it.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import Slugger from "github-slugger";
import { marked } from "marked";
import { ROOT } from "../support/command.ts";
import { pages } from "./pages.ts";

function tokensIn(markdown: string, ...types: string[]) {
  const found = [];
  marked.walkTokens(marked.lexer(markdown), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const plainText = ({ tokens, text }) => tokens?.map(plainText).join("") ?? text;

function anchorsIn(markdown: string): string[] {
  const slugger = new Slugger();
  return tokensIn(markdown, "heading").map((heading) => slugger.slug(plainText(heading)));
}

function brokenLinks(page: string, markdown: string): string[] {
  const leadsSomewhere = (link: string) => {
    const [file, anchor] = link.split("#").map(decodeURIComponent);
    const target = file ? posix.join(posix.dirname(page), file) : page;
    if (!existsSync(ROOT + target)) return false;
    return !anchor || anchorsIn(readFileSync(ROOT + target, "utf8")).includes(anchor);
  };
  return tokensIn(markdown, "link", "image")
    .map(({ href }) => href)
    .filter((link) => !URL.canParse(link) && !leadsSomewhere(link));
}

test("a missing file, picture or heading is noticed", () => {
  const markdown = "[a](rules.md#edges) [b](rules.md#none) [c](#none) [d](none.md) ![e](none.png)";
  assert.deepEqual(brokenLinks("docs/api.md", markdown), ["rules.md#none", "#none", "none.md", "none.png"]);
});

for (const [page, markdown] of pages) {
  test(`the links of ${page} lead somewhere`, () => assert.deepEqual(brokenLinks(page, markdown), []));
}
