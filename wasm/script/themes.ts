/**
 * LifeViewer's themes, in the order of their numbers. Two colours are enough, as cells here do not show their age.
 */
const THEMES: [name: string, background: string, alive: string][] = [
  ["MONO", "#000", "#fff"],
  ["BLUES", "#000", "#0ff"],
  ["FIRE", "#000", "#f90"],
  ["POISON", "#000", "#0f0"],
  ["YELLOW", "#002080", "#ff0"],
  ["GRAY", "#000", "#b0b0b0"],
  ["INVERSE", "#fff", "#000"],
  ["DAY", "#fff", "#00f"],
  ["OCCUPIED", "#000", "#f0f0f0"],
  ["RED", "#000", "#f0f0f0"],
  ["LIFEHISTORY", "#000", "#0f0"],
  ["GENERATIONS", "#000", "#ff0"],
  ["GOLLY", "#303030", "#fff"],
  ["MCELL", "#000", "#ff0"],
  ["CATAGOLUE", "#c0ffee", "#000"],
  ["CATERER", "#36393e", "#fff"],
  ["LIFE32", "#fff", "#000080"],
];

/** The colours of a theme given by its number, or by its name in capitals. */
export function themeColours(theme: string | number): { background: string; alive: string } | undefined {
  const wanted = theme === "BOOK" ? "INVERSE" : theme;
  const found = THEMES.find(([name], number) => wanted === name || wanted === number);
  return found && { background: found[1], alive: found[2] };
}
