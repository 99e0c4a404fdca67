/** The panel that checks a kata. The verdicts come from wasm/kata. */
import { number } from "../../../wasm/messages/en/grammar.ts";

export const kata = {
  title: "Check my kata",
  casesFileName: (rule: string) => `cases ${rule}`,
  generation: (number: number) => `Generation ${number}`,
  instructions: "Paste two or more generations, as your program printed them.",
  grid: "Your program’s grid",
  squareGrid: "Square grid",
  hexagons: "Hexagons",
  otherRule: "Other rule…",
  rule: "Your program’s rule",
  ruleExample: "A rule, such as B36/S23",
  ruleMissing: "Type your program’s rule, such as B36/S23, or choose a grid.",
  anyEdges: "Any edges",
  noEdges: "No edges",
  wrappedEdges: "Wrapped edges",
  check: "Check",
  showOnBoard: "Show on the board",
  close: "Close the panel",
  cases: "Test cases",
  casesExplained: "Small boards with their next generation, for the grid chosen above.",
  startToTry: "A start to try",
  /** Why? names a cell in the words of the verdict, which writes its numbers without separators. */
  place: {
    inGrid: (row: number, column: number) => `row ${row}, column ${column}`,
    inLayer: (layer: number, row: number, column: number) => `layer ${layer}, row ${row}, column ${column}`,
    listed: (coordinates: number[]) => `(${coordinates.join(", ")})`,
    outside: "outside your grid",
  },
  reading: {
    title: "The grids as they were read",
    differences: "Differences",
    space: "space",
    layout: "Layout",
    andMore: (count: number) => `And ${number(count)} more.`,
    forgetCorrections: "Forget my corrections",
  },
};
