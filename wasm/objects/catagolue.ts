/** Links to Catagolue, the public database of what apgsearch finds. Nothing is fetched from it. */
import type { RuleInfo } from "../bindings/types.ts";

/** Matches the neighbour counts of a rule string, with any Hensel letters, as in `2-a3`. */
const COUNTS = String.raw`(?:\d-?[a-z]*)*`;
const TWO_STATES = new RegExp(`^B(${COUNTS})/S(${COUNTS})(H?)$`);
/** With more than three states, Catagolue's codes are not known to be ours. */
const THREE_STATES = new RegExp(`^(${COUNTS})/(${COUNTS})/3(H?)$`);

/** The address of an object's page, or null if Catagolue has no such rule, or does not name the object so. */
export function catagolueAddress(apgcode: string, { text }: Pick<RuleInfo, "text">): string | null {
  const rule = text.replace(TWO_STATES, "b$1s$2$3").replace(THREE_STATES, "g3b$2s$1$3");
  if (rule === text || !/^(x|yl)/.test(apgcode)) return null;
  return `https://catagolue.hatsya.com/object/${apgcode}/${rule.toLowerCase()}`;
}
