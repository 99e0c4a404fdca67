/** Prints results as Markdown tables. */
export function table(title, ...columns) {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => "---"));
}

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
export const seconds = (time) => (Number.isFinite(time) ? time.toPrecision(3) : "gave up");
export const times = (ratio) => `${ratio.toFixed(1)}×`;
export const count = (number) => number.toLocaleString("en");
export const mebibytes = (bytes) => (bytes / 2 ** 20).toFixed(1);
export const geometricMean = (values) =>
  values.reduce((product, value) => product * value) ** (1 / values.length);
