// The project's Markdown pages: those at the top level and those of the manual.
import { readdirSync, readFileSync } from "node:fs";
import { ROOT } from "../support/command.ts";

/** The text of each page, by its path from the top level. */
export const pages = new Map(
  [...readdirSync(ROOT), ...readdirSync(`${ROOT}docs`).map((name) => `docs/${name}`)]
    .filter((path) => path.endsWith(".md"))
    .map((path) => [path, readFileSync(ROOT + path, "utf8")]),
);
