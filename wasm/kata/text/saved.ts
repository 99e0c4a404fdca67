/** Vivarium's own formats that say where their cells are, as `vivarium run --all` prints them. The engine reads these. */
import type { Board } from "../../api/board.ts";
import type { RuleInfo } from "../../bindings/types.ts";
import { engineText } from "../../messages/index.ts";
import { gridOn } from "../engine.ts";
import { characterOf } from "../rule.ts";
import type { Parse } from "./parse.ts";

const inAnyLanguage = (keyword: object) => Object.values(keyword).join("|");
const HEADER = "x = \\d+, y = |3D version=|\\[M2\\]";
const SAVED = new RegExp(`^(?:${HEADER}|${inAnyLanguage(engineText.keyword.cropped)})`, "m");
const NEXT_FILE = new RegExp(`\\n\\n(?=#|${HEADER}|(?:${inAnyLanguage(engineText.keyword.generation)}) \\d)`);

/** Parses pattern files that are printed one after another, and gives null for any other text. */
export function savedIn(text: string, rule: RuleInfo, board: Board): Parse | null {
  if (!SAVED.test(text)) return null;
  const grids = text
    .replaceAll("\r", "")
    .split(NEXT_FILE)
    .map((file) => {
      board.loadStored(file, rule.source);
      return { ...gridOn(board), gap: [`${engineText.keyword.generation.en} ${board.generation}`] };
    });
  const tokens = rule.states.map((state, number) =>
    rule.zombies || rule.colours || number < 2 ? characterOf(state) : String(number),
  );
  return { tokens, grids, after: [""], form: "listed", trust: "settled", lineCount: 0 };
}
