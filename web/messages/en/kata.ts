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
  anyEdges: "Any edges",
  noEdges: "No edges",
  wrappedEdges: "Wrapped edges",
  check: "Check",
  showOnBoard: "Show on the board",
  close: "Close the panel",
  more: "Test cases, and other rules",
  casesExplained: "Small boards with their next generation, for the grid chosen above.",
  otherRule: "Other rule",
  reading: {
    title: "The grids as they were read",
    differences: "Differences",
    space: "space",
    layout: "Layout",
    andMore: (count: number) => `And ${number(count)} more.`,
    forgetCorrections: "Forget my corrections",
  },
};
