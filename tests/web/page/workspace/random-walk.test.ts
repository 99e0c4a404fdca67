/**
 * Tabs act at random, beside a model that knows only plain Life and lists of cells. Every board that a tab shows must
 * match the model's, and a drawing must stay in My work until its own tab changes it.
 */
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { writeLink } from "../../../../web/page/storage/links.ts";
import { afterLife, cellsOf } from "../../../support/cells.ts";
import { Browser, type Tab } from "../../../support/tab.ts";

const PATTERNS = ["3o!", "bo$2bo$3o!", "b2o$2o$bo!", "2o$2o$2b2o$2b2o!"];
const SCENE = { u: "0", v: "0", zoom: 4, axis: "z", depth: "0", speed: 8, playing: false };

/** A timeline: the start and each edit, and the present generation. `work` names one user's document. */
interface State {
  work: object;
  edits: { generation: number; cells: string[] }[];
  generation: number;
}

function cellsIn({ edits, generation }: State) {
  const edit = edits.findLast((one) => one.generation <= generation);
  return afterLife(edit.cells, generation - edit.generation);
}

class Model {
  /** Every state that any tab has been in. */
  readonly reached: State[] = [];
  readonly users: User[] = [];
  constructor(readonly browser: Browser) {}
}

class User {
  state: State;
  undo: State[] = [];
  redo: State[] = [];
  constructor(
    readonly model: Model,
    public tab: Tab,
  ) {}

  change(state: State, isStep = true) {
    if (isStep) [this.undo, this.redo] = [[...this.undo, this.state], []];
    this.state = state;
  }

  start(cells: string[]) {
    this.change({ work: {}, edits: [{ generation: 0, cells }], generation: 0 });
  }

  /** The edits up to the present. A new edit drops the later ones, which My work keeps under the old document. */
  get past() {
    const { work, edits, generation } = this.state;
    const kept = edits.filter((one) => one.generation <= generation);
    return { work: kept.length < edits.length ? {} : work, edits: kept, generation };
  }

  edit(cells: string[]) {
    const { work, edits, generation } = this.past;
    this.change({
      work,
      edits: [...edits.filter((one) => one.generation < generation), { generation, cells }],
      generation,
    });
  }

  /** Checks that a reloaded or reopened tab holds the whole of some timeline that was really made. */
  async recognise(isStep: boolean) {
    const { tab } = this;
    const generation = Number(tab.status.generation);
    const { anchors } = tab.autosave.key ? await tab.timeline() : { anchors: null };
    const edits = anchors ? await Promise.all(anchors.map((text) => cellsOf(text))) : [await tab.cells()];
    const same = (state: State) =>
      JSON.stringify(state.edits.map(({ cells }) => cells.toSorted())) === JSON.stringify(edits);
    const generations = anchors?.map((text) => Number(/^#G (\d+)/m.exec(text)?.[1] ?? 0)).join() ?? "0";
    const found = this.model.reached.findLast(
      (state) => same(state) && state.edits.map((one) => one.generation).join() === generations,
    );
    assert.ok(found || !anchors, "a timeline that nobody made");
    if (!isStep) this.undo = this.redo = [];
    this.change(
      { work: {}, edits: found?.edits ?? [{ generation: 0, cells: edits[0] }], generation },
      isStep,
    );
  }
}

const small = fc.integer({ min: 0, max: 5 });

const ACTIONS: Record<string, (user: User, a: number, b: number) => Promise<unknown>> = {
  async draw(user, x, y) {
    const cells = cellsIn(user.state);
    const name = `${x},${y}`;
    user.edit(cells.includes(name) ? cells.filter((other) => other !== name) : [...cells, name]);
    await user.tab.drag("draw", [x, y]);
  },
  async moveTwice(user, dx, dy) {
    const isSelected = ([x, y]: number[]) => x >= 0 && x <= 2 && y >= 0 && y <= 1;
    const cells = cellsIn(user.state).map((name) => name.split(",").map(Number));
    const moved = (u: number, v: number) => [
      ...new Set(cells.map(([x, y]) => (isSelected([x, y]) ? `${x + u},${y + v}` : `${x},${y}`))),
    ];
    await user.tab.run("deselect");
    await user.tab.drag("select", [0, 0], [2, 1]);
    await user.tab.drag("select", [0, 0], [dx + 1, 0]);
    user.edit(moved(dx + 1, 0));
    await user.tab.drag("select", [dx + 1, 0], [0, dy + 1]);
    user.edit(moved(0, dy + 1));
  },
  async nudgeAndAdvance(user) {
    const cells = cellsIn(user.state);
    const selected = cells.filter((name) => /^[0-2],[0-2]$/.test(name));
    const nudged = selected.map((name) => name.replace(/^\d/, (x) => `${Number(x) + 1}`));
    const over = (floating: string[]) => [
      ...new Set([...cells.filter((name) => !selected.includes(name)), ...floating]),
    ];
    await user.tab.run("deselect");
    await user.tab.drag("select", [0, 0], [2, 2]);
    await user.tab.workspace.command("nudge").run("arrowright");
    user.edit(over(nudged));
    await user.tab.run("advanceSelection");
    user.edit(over(afterLife(nudged, 1)));
  },
  async zeroGeneration(user) {
    if (user.state.generation) user.start(cellsIn(user.state));
    await user.tab.run("zeroGeneration");
  },
  async name(user, a, b) {
    user.change({ ...user.state });
    await user.tab.workspace.call("setAbout", { name: `${a}`, author: "", comments: [`${b}`] }, null);
    await user.tab.settle();
  },
  async step(user) {
    const { past, state } = user;
    if (past.work !== state.work) {
      user.state = { ...state, generation: state.edits.at(-1).generation };
      user.change(past);
    }
    user.state = { ...past, generation: past.generation + 1 };
    await user.tab.run("step");
  },
  async goTo(user, a, b) {
    user.state = { ...user.state, generation: a + b };
    await user.tab.goTo(a + b);
  },
  async undo(user) {
    if (user.undo.length) [user.redo, user.state] = [[...user.redo, user.state], user.undo.pop()];
    await user.tab.run("undo");
  },
  async redo(user) {
    if (user.redo.length) [user.undo, user.state] = [[...user.undo, user.state], user.redo.pop()];
    await user.tab.run("redo");
  },
  async clear(user) {
    user.start([]);
    await user.tab.run("clear");
  },
  async open(user, a) {
    user.start(await cellsOf(PATTERNS[a % 4]));
    await user.tab.open(PATTERNS[a % 4]);
  },
  async link(user, a) {
    user.start(await cellsOf(PATTERNS[a % 4]));
    await user.tab.visit({
      fragment: await writeLink({ text: PATTERNS[a % 4], frame: null }, SCENE),
      state: null,
    });
  },
  look: (user, a) => user.tab.run(["zoomIn", "fit", "follow"][a % 3]),
  async reload(user) {
    // The model's state stays as it is: a tab gets back exactly what it showed, whatever the others have done.
    const isExample = !user.tab.autosave.key;
    user.tab = await user.tab.reload();
    user.undo = user.redo = [];
    if (isExample) await user.recognise(false);
    else user.change({ ...user.state, work: {} }, false);
  },
  async reopen(user, a) {
    const entries = await user.tab.entries();
    if (!entries.length) return;
    await user.tab.reopen(entries[a % entries.length].key);
    await user.recognise(true);
  },
  async newTab({ model }) {
    const user = new User(model, await model.browser.newTab());
    await user.recognise(false);
    if (model.users.push(user) > 3) await model.users.shift().tab.close();
  },
};

const action = fc.tuple(
  fc.constantFrom("draw", "draw", "draw", "step", ...Object.keys(ACTIONS)),
  small,
  small,
  small,
);

async function walk(actions: [string, number, number, number][]) {
  const model = new Model(new Browser());
  /** For each entry of My work, the drawings that it must hold. */
  const owed = new Map<string, string[]>();
  try {
    await ACTIONS.newTab({ model });
    for (const [name, who, a, b] of actions) {
      const user = model.users[who % model.users.length];
      const before = user.state;
      await ACTIONS[name](user, a, b);
      for (const { tab, state } of model.users) {
        assert.deepEqual(
          [Number(tab.status.generation), await tab.cells()],
          [state.generation, cellsIn(state)],
          name,
        );
      }
      model.reached.push(...user.undo.slice(-2), user.state);
      const { key } = user.tab.autosave;
      if (
        JSON.stringify(user.state.edits) !== JSON.stringify(before.edits) &&
        key &&
        !["reload", "reopen"].includes(name)
      ) {
        // Only the tab that saw an entry last may change it, and only as the same document.
        const drawings = user.state.edits.map(({ cells }) => cells.toSorted().join(" ")).filter(Boolean);
        const seen = [before, ...user.undo, ...user.redo].filter(({ work }) => work === user.state.work);
        const holds = (state: State) =>
          String(state.edits.map(({ cells }) => cells.toSorted().join(" ")).filter(Boolean)) ===
          String(owed.get(key));
        if (!owed.has(key) || seen.some(holds)) owed.set(key, drawings);
        else if (["draw", "moveTwice", "nudgeAndAdvance", "step"].includes(name))
          assert.fail(`${name} overwrote what it had not seen`);
      }
      const saved = await user.tab.saved();
      for (const drawing of [...owed.values()].flat())
        assert.ok(saved.includes(drawing), `${name} lost ${drawing}`);
      for (const { tab, state } of model.users.filter(({ tab }) => tab.autosave.key))
        assert.deepEqual(
          await cellsOf((await tab.timeline()).now),
          cellsIn(state),
          `${name}: another tab's entry`,
        );
    }
  } finally {
    await model.browser.close();
  }
}

test("every board shown was really reached, and no drawing is ever out of reach", () =>
  fc.assert(fc.asyncProperty(fc.array(action, { minLength: 40, maxLength: 40 }), walk), {
    seed: Number(process.env.SEED ?? 12),
    numRuns: 15,
    endOnFailure: true,
  }));
