/** Makes one soup of a census again, so that it can be opened and watched. */
import { engine, loadEngine, type Result, unwrap } from "../bindings/native.ts";
import { toCensusSeed, toSoupNumber } from "./options.ts";

/** One of a seed's soups, as RLE without a rule. */
export async function soup(seed: string, number: number | bigint): Promise<string> {
  await loadEngine();
  const native = engine<{ soupRows(seed: string, number: number): Result<number[]> }>();
  const rows = unwrap(native.soupRows(toCensusSeed(seed), toSoupNumber("number", number)));
  const cellsOf = (row: number) => Array.from(rows, (_, x) => ((row >> x) & 1 ? "o" : "b")).join("");
  return `x = 16, y = 16\n${rows.map(cellsOf).join("$\n")}!\n`;
}
