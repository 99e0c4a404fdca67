// A random program's output, by seed, with what is wrong in it.
import { boxOf, HEXAGONS, isLiving, nextBoard, placesIn, randomFrom, soup } from "./learner.ts";
import { printRun, randomStyle, tokenOf } from "./styles.ts";

function bugsFor(rule, edges, frames) {
  return [
    ...["other-counts", "counts-itself", "missing-neighbours"],
    ...(edges === "infinite" ? [] : ["in-place"]),
    ...(edges === "dead" ? ["frozen-border", "negative-index"] : []),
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
  const edges = frames === "fixed" ? random.pick(["dead", "wrapped"]) : "infinite";
  const size = isDeep
    ? [random.int(4, 6), random.int(4, 5), random.int(3, 4)]
    : [random.int(7, 13), random.int(6, 11), 1];
  const bug = random.pick([null, null, "one cell", random.pick(bugsFor(rule, edges, frames))]);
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
  const count = random.int(rule.includes("zombies") ? 4 : 2, isDeep ? 4 : 6);
  const shown = (board) => new Map([...board].filter(([, cell]) => isLiving(cell) || style.showsCorpses));

  const run = [{ board: soup(random, program), box: { low: [0, 0, 0], high: size.map((side) => side - 1) } }];
  const wrongCells = [];
  const spoilt = random.int(1, count - 1);
  let right = run[0].board;
  while (run.length < count) {
    const last = run.at(-1);
    const board = nextBoard(last.board, program);
    right = nextBoard(right, { ...program, bug: null });
    if (shown(board).size < 4) return null;
    if (bug === "one cell" && run.length === spoilt) {
      const living = [...placesIn(last.box)].map(String).filter((key) => isLiving(board.get(key)));
      board.delete(random.pick(living));
    }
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
    const places = [
      ...placesIn(frames === "fixed" || frames === "window" ? box : boxOf(new Map([...right, ...board]))),
    ];
    const wrong = places.filter(
      (place) => tokenOf(board.get(String(place)), style) !== tokenOf(right.get(String(place)), style),
    );
    wrongCells[run.length] = wrong.map((place) =>
      frames === "listed" ? place : place.map((along, axis) => along - box.low[axis] + 1),
    );
    run.push({ board, box });
  }
  // A last grid that has lost a row is one that was cut short.
  if (bug === "lost row" && spoilt === count - 1) return null;
  const firstWrong = bug === "lost row" ? spoilt : wrongCells.findIndex((cells) => cells?.length);
  return {
    text: printRun(run, style, isDeep),
    program,
    frames,
    firstWrong,
    wrongCells: wrongCells[firstWrong],
    wrongCount: wrongCells.flat().length,
  };
}

export function faultOf({ program, frames, firstWrong, wrongCells }, { verdict, mistake, diagnosis, edges }) {
  if (verdict === "unreadable") return null;
  if (firstWrong < 0)
    return verdict === "wrong"
      ? "a right program is called wrong"
      : edges && edges !== program.edges
        ? "invented edges"
        : null;
  if (verdict === "right") return "a wrong program is called right";
  if (diagnosis && diagnosis !== program.bug) return "a false diagnosis";
  if (program.bug === "lost row")
    return mistake.grid === firstWrong + 1 && !("row" in mistake) ? null : "the frame is not blamed";
  if (mistake.grid !== firstWrong + 1) return "an innocent grid";
  // A program that skips the diagonals shows no layout of hexagons, and so no cell that is surely wrong.
  const hidesLayout = program.rule.startsWith("hex") && program.bug === "missing-neighbours";
  if (!("expected" in mistake))
    return frames === "cropped" || frames === "grown" || hidesLayout ? null : "no cell is named";
  const place =
    frames === "listed" ? [mistake.x, mistake.y, mistake.z] : [mistake.column, mistake.row, mistake.layer];
  return wrongCells.some((cell) => place.every((along, axis) => along == null || along === cell[axis]))
    ? null
    : "an innocent cell";
}
