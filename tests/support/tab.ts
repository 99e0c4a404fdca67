/** A tab of the page without a browser: a workspace on a real session, in this process. */

import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { createStore } from "idb-keyval";
import { decodeSource, textOf } from "../../wasm/api/source.ts";
import { Connection } from "../../web/client/connection.ts";
import { Autosave } from "../../web/page/storage/autosave.ts";
import { writeLink } from "../../web/page/storage/links.ts";
import { Navigation } from "../../web/page/storage/navigation.ts";
import { building } from "../../web/page/tools/building.ts";
import { selection } from "../../web/page/tools/selection.ts";
import { basicCommands } from "../../web/page/workspace/commands.ts";
import { Framing } from "../../web/page/workspace/framing.ts";
import { open } from "../../web/page/workspace/opening.ts";
import { Rules } from "../../web/page/workspace/rules.ts";
import { TableEdits } from "../../web/page/workspace/table-edits.ts";
import { Workspace } from "../../web/page/workspace/workspace.ts";
import { pageProgram } from "../../web/worker/page/commands.ts";
import { Scheduler } from "../../web/worker/scheduler.ts";
import { cellsOf } from "./cells.ts";

/** A stand-in for the worker, which copies messages and delivers them later as a real one does. */
function inProcessWorker() {
  let alive = true;
  const later = (deliver, message) =>
    setImmediate((data) => alive && deliver(data), structuredClone(message));
  const scheduler = new Scheduler(
    pageProgram,
    (report) => later((data) => worker.onmessage({ data }), report),
    setImmediate,
  );
  const worker = {
    onmessage: null,
    postMessage: (request) => later((data) => scheduler.receive(data), request),
    terminate() {
      alive = false;
      scheduler.close();
    },
  };
  return worker;
}

export const cell = (u: number, v: number) => ({ u: BigInt(u), v: BigInt(v) });

/** What the tabs of one browser share. It closes them at the end of the test. */
export class Browser {
  readonly tabs = new Set<Tab>();
  readonly store;
  blocked = false;
  readonly #held = new Set<{ name: string }>();
  /** A stand-in for Web Locks. A test sets it to undefined to act as a page served over plain HTTP. */
  locks = {
    request: async (name: string, use) => {
      const lock = { name };
      this.#held.add(lock);
      await use();
      this.#held.delete(lock);
    },
    query: async () => ({ held: [...this.#held] }),
  };
  storage = {
    timesAsked: 0,
    persisted: async () => false,
    persist: async () => ++this.storage.timesAsked > 0,
  };
  clipboard = { text: "", refuses: false };

  constructor(context?) {
    const database = new IDBFactory();
    const store = createStore("vivarium", "autosave");
    this.store = (mode, use) => {
      Object.assign(globalThis, { indexedDB: database, IDBKeyRange });
      return this.blocked ? Promise.reject(new Error("Blocked")) : store(mode, use);
    };
    context?.after(() => this.close());
  }

  async newTab({
    fragment = "",
    state = null,
    width = 1000,
    height = 600,
    still = true,
    visits = true,
  } = {}) {
    const tab = new Tab(this, { fragment, state }, still);
    this.tabs.add(tab);
    tab.workspace.viewer.resize({ width, height, ratio: 1 });
    tab.workspace.viewer.setVisible(true);
    await tab.workspace.call("pause");
    if (visits) await tab.visit();
    return tab;
  }

  async close() {
    for (const tab of this.tabs) await tab.close();
  }
}

export class Tab {
  readonly workspace: Workspace;
  readonly autosave: Autosave;
  #closed = false;

  constructor(
    readonly browser: Browser,
    readonly address: { fragment: string; state: unknown },
    still: boolean,
  ) {
    const { clipboard } = browser;
    this.workspace = new Workspace({
      connection: new Connection(inProcessWorker),
      nextFrame: (draw) => setImmediate(() => this.#closed || draw()),
      prefersReducedMotion: () => still,
      openStore: () => browser.store,
      locks: browser.locks,
      storage: browser.storage,
      clipboard: {
        readText: async () => clipboard.text,
        writeText: async (text) =>
          clipboard.refuses ? Promise.reject() : void Object.assign(clipboard, { text }),
      },
      address: Object.assign(address, {
        replace: (state, fragment) => Object.assign(address, { state, fragment }),
      }),
    });
    this.autosave = this.workspace.part(Autosave);
    for (const feature of [basicCommands, selection, building])
      this.workspace.addCommands(feature(this.workspace).commands);
  }

  get status() {
    return this.workspace.status;
  }

  get notices() {
    return this.workspace.notices.shown.map(({ message }) => message.en).join(" | ");
  }

  /** Waits until the worker, the camera and My work have caught up. */
  async settle() {
    for (let round = 0; round < 3; round++)
      await this.workspace.call("cellsIn", { min: ORIGIN, max: ORIGIN }, 1);
    await this.autosave.flush();
  }

  async visit(address = {}) {
    Object.assign(this.address, address);
    await this.workspace
      .part(Navigation)
      .visit()
      .catch((error) => this.workspace.player.report(error));
    await this.settle();
  }

  async run(...names: string[]) {
    for (const name of names) await this.workspace.run(name);
    await this.settle();
  }

  async open(source: string, opening?) {
    await open(this.workspace, source, opening);
    await this.settle();
  }

  async goTo(generation: number | bigint) {
    await this.workspace.call("goTo", BigInt(generation));
    await this.settle();
  }

  /** Presses on the first cell with the tool, and drags through the others. */
  async drag(tool: string, ...cells: [number, number][]) {
    await this.workspace.run(tool);
    const { toolbox } = this.workspace;
    const held = toolbox.tool;
    for (const [i, [u, v]] of cells.entries()) held[i ? "drag" : "press"](cell(u, v));
    held.release(true);
    await this.settle();
  }

  async nudge(...sides: string[]) {
    for (const side of sides) await this.workspace.command("nudge").run(`arrow${side}`);
  }

  async accept(label: string) {
    await this.workspace.notices.shown.find(({ offer }) => offer?.label.en === label).offer.accept();
    await this.settle();
  }

  async reopen(key: string) {
    await this.workspace.part(Navigation).reopen(key);
    await this.settle();
  }

  cells = async () => cellsOf(await this.workspace.call("save", "macrocell", "en"));
  entries = async () => (await this.autosave.boards.list()).entries;

  /** Reads an entry's start, edits and present as Macrocell text. Each must be stored as a single piece. */
  async timeline(key = this.autosave.key) {
    const [, { anchors, now, bytes }] = await this.autosave.boards.read(key);
    const text = async ({ pieces: [id] }) => textOf(await decodeSource(bytes.get(id)));
    return { anchors: await Promise.all(anchors.map(text)), now: await text(now) };
  }

  /** The cells of every start, edit and present in My work. */
  async saved(): Promise<string[]> {
    const timelines = await Promise.all((await this.entries()).map(({ key }) => this.timeline(key)));
    const boards = timelines.flatMap(({ anchors, now }) => [...anchors, now]);
    return Promise.all(boards.map(async (text) => (await cellsOf(text)).join(" ")));
  }

  async reload(options = {}) {
    await this.close();
    return this.browser.newTab({ ...this.address, ...options });
  }

  async close() {
    if (!this.browser.tabs.delete(this)) return;
    await this.settle();
    this.#closed = true;
    this.autosave.close();
    this.workspace.player.close();
  }
}

const ORIGIN = { x: 0n, y: 0n, z: 0n };

export async function tabWithDrawing(browser: Browser) {
  const tab = await browser.newTab();
  await tab.run("clear");
  await tab.drag("draw", [0, 0], [3, 0]);
  return tab;
}

export const DRAWING = ["0,0", "1,0", "2,0", "3,0"];

export const SCENE = { u: "0", v: "0", zoom: 4, axis: "z", depth: "0", speed: 8, playing: false };

export const linkTo = (text: string) => writeLink({ text, frame: null }, SCENE);

export async function tabOn(context, source: string, options?) {
  const tab = await new Browser(context).newTab(options);
  await tab.open(source);
  return tab;
}

export async function applyTable(tab: Tab, name: string, text: string) {
  const { workspace } = tab;
  await workspace.part(TableEdits).apply(await workspace.part(Rules).ofFile({ name, text }));
  await tab.settle();
}

export const linkOf = async ({ workspace }: Tab) =>
  writeLink(await workspace.call("saveShared", "", 9999), workspace.part(Framing).scene);
