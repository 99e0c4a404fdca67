/** The table of objects that `identify` and `census` print. */
import type { RuleInfo } from "../bindings/types.ts";
import { objectName } from "../objects/names.ts";
import { language, say } from "./language.ts";

/** A line for each object: its count, name, any `remark` and apgcode, which is last as it can be very long. */
export function objectTable(
  objects: Record<string, number>,
  rule: Pick<RuleInfo, "grid">,
  remark = (_apgcode: string) => "",
): string {
  const rows = Object.entries(objects).map(([apgcode, count]) => ({
    count: count.toLocaleString(language),
    name: say(objectName(apgcode, rule)),
    remark: remark(apgcode),
    apgcode,
  }));
  const [counts = 0, names = 0, remarks = 0] = (["count", "name", "remark"] as const).map((column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  return rows
    .map(({ count, name, remark, apgcode }) =>
      [count.padStart(counts), name.padEnd(names), remark.padEnd(remarks), apgcode]
        .filter(Boolean)
        .join("  "),
    )
    .map((line) => `  ${line}\n`)
    .join("");
}
