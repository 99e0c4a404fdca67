// A random program's output, by seed, with what is wrong in it.
import { boxOf, HEXAGONS, isLiving, nextBoard, placesIn, randomFrom, smallPattern, soup } from "./learner.ts";
import { printRun, randomStyle, tokenOf } from "./styles.ts";

function bugsFor(rule, edges, frames) {
  return [
    ...["other-counts", "counts-itself", "missing-neighbours", "counts-twice", "unchanged"],
    ...(edges === "infinite" ? [] : ["in-place", "shared-buffer", "shared-rows", "count-not-reset"]),
    ...(edges === "dead" ? ["frozen-border", "negative-index", "skips-first", "spills-over"] : []),
    ...(rule.includes("zombies") ? ["mortal-zombies", "forgets-corpses"] : []),
    ...(rule.includes("colours") ? ["recolours-survivors", "never-neutral"] : []),
    ...(frames === "fixed" ? ["lost row"] : []),
  ];
}

export function trialOf(rule, seed) {
  const random = randomFrom(seed);
  const isDeep = rule.startsWith("3d");
  const frames = random.pick([
    "fixed",
    "fixed",
    "fixed",
    "window",
    "grown",
    "cropped",
    rule.includes("+") ? "fixed" : "listed",
  ]);
  const edges = frames === "fixed" ? random.pick(["dead", "dead", "wrapped"]) : "infinite";
  const isSmall = !isDeep && random() < 0.4;
  const size = isDeep
    ? [random.int(4, 6), random.int(4, 5), random.int(3, 4)]
    : [random.int(isSmall ? 4 : 7, 13), random.int(isSmall ? 3 : 6, 11), 1];
  const bug = random.pick([null, "one cell", random.pick(bugsFor(rule, edges, frames))]);
  const program = {
    rule,
    edges,
    size,
    bug,
    hexagons: random.pick(Object.keys(HEXAGONS)),
    kataCounts: random() < 0.5,
  };
  const style = randomStyle(random, rule, frames);
  const margin = random.int(0, 2);
  const count = random.int(2, isDeep ? 4 : 6);
  const shown = (board) => new Map([...board].filter(([, cell]) => isLiving(cell) || style.showsCorpses));

  const start = (isSmall ? smallPattern : soup)(random, program);
  const run = [{ board: start, box: { low: [0, 0, 0], high: size.map((side) => side - 1) } }];
  const spoilt = random.int(1, count - 1);
  // A last grid that has lost a row is one that was cut short.
  if (bug === "lost row" && spoilt === count - 1) return null;
  while (run.length < count) {
    const last = run.at(-1);
    const board = new Map(nextBoard(last.board, program, run.length - 1));
    if (bug === "one cell" && run.length === spoilt) {
      const place = String(
        random.pick(
          [...placesIn(last.box)].filter((each) => random() < 0.1 || isLiving(board.get(String(each)))),
        ),
      );
      if (isLiving(board.get(place))) board.delete(place);
      else if (place !== "undefined") board.set(place, [...start.values()][0]);
    }
    if ((frames !== "fixed" || bug === "lost row") && ![...board.values()].some(isLiving)) return null;
    let box = last.box;
    const around = boxOf(shown(board), margin, isDeep);
    if (frames === "cropped" || frames === "listed") box = around;
    if (frames === "grown")
      box = {
        low: box.low.map((low, axis) => Math.min(low, around.low[axis])),
        high: box.high.map((high, axis) => Math.max(high, around.high[axis])),
      };
    if (bug === "lost row" && run.length === spoilt)
      box = { ...box, high: box.high.with(1, box.high[1] - 1) };
    run.push({ board, box });
  }

  /** The first grid that differs from a right program's, and its wrong cells as the coach numbers them. */
  function mistakeUnder(changes, seen = style) {
    let right = start;
    for (const [index, { board, box }] of [...run.entries()].slice(1)) {
      right = nextBoard(right, { ...program, bug: null, ...changes });
      const places = [
        ...placesIn(frames === "fixed" || frames === "window" ? box : boxOf(new Map([...right, ...board]))),
      ];
      const wrong = places.filter(
        (place) => tokenOf(board.get(String(place)), style) !== tokenOf(right.get(String(place)), seen),
      );
      const numbered = (place) =>
        frames === "listed" ? place : place.map((along, axis) => along - box.low[axis] + 1);
      if (wrong.length > 0 || (bug === "lost row" && index === spoilt))
        return { grid: index + 1, cells: wrong.map(numbered) };
    }
    return null;
  }
  // Another right program may print the same, and then the text cannot show the mistake.
  const isHexagonal = rule.startsWith("hex");
  const others = () => [mistakeUnder({}, { ...style, showsCorpses: false }), ...otherPrograms()];
  const otherPrograms = () =>
    (frames === "fixed" || frames === "window" ? ["dead", "wrapped", "infinite"] : [edges]).flatMap((edges) =>
      (isHexagonal ? Object.keys(HEXAGONS) : [undefined]).flatMap((hexagons) =>
        (isHexagonal ? [false, true] : [false]).map((kataCounts) =>
          mistakeUnder({ edges, hexagons, kataCounts }),
        ),
      ),
    );
  return {
    text: printRun(run, style, isDeep),
    program,
    frames,
    style,
    isSmall,
    mistake: mistakeUnder({}),
    others,
  };
}

export function faultOf(
  { program, frames, style, isSmall, mistake: truth, others },
  { verdict, mistake, diagnosis, edges, grids },
) {
  if (verdict === "unreadable") return null;
  if (!truth) {
    if (verdict === "wrong") return "a right program is called wrong";
    return edges && edges !== program.edges ? "invented edges" : null;
  }
  // Any digit might be the neutral colour, and so might the one that a program picks for every tie.
  if (program.bug === "never-neutral" && style.symbols.dead === "0" && !diagnosis) return null;
  if (verdict === "right") return others().includes(null) ? null : "a wrong program is called right";
  if (diagnosis && diagnosis !== program.bug) return "a false diagnosis";
  const place =
    frames === "listed" ? [mistake.x, mistake.y, mistake.z] : [mistake.column, mistake.row, mistake.layer];
  const isIn = (found) =>
    found?.grid === mistake.grid &&
    (!("expected" in mistake) ||
      found.cells.some((cell) => place.every((along, axis) => along == null || along === cell[axis])));
  if (isIn(truth)) return null;
  // A frame that has lost an empty row may pass for one that is cropped, until it fails to follow the cells.
  if (program.bug === "lost row" && mistake.grid > truth.grid && !("expected" in mistake)) return null;
  // A few cells may not show how wide each is. The column is then counted in other cells, but the row is the same.
  const isRescaled = isSmall && frames !== "listed" && grids[0].indexOf("\n") !== program.size[0];
  if (isRescaled && mistake.grid === truth.grid && truth.cells.some(([, row]) => row === mistake.row))
    return null;
  // The text may be right for longer, or as nearly right, under another program than the one that printed it.
  const isAsClose = (found) =>
    isIn(found) && (found.grid > truth.grid || found.cells.length <= truth.cells.length);
  if (others().some(isAsClose)) return null;
  return mistake.grid === truth.grid ? "an innocent cell" : "an innocent grid";
}
