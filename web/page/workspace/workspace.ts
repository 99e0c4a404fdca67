/**
 * The page's one object. The document (cells, timeline, selection) lives in the worker's session, and its
 * latest `status` is all that the page knows of it, so what is derived from that cannot go stale.
 * Nothing here needs a DOM: what a browser provides comes in as the `Platform`.
 */
import type { UseStore } from "idb-keyval";
import type { Language, Message } from "../../../wasm/messages/message.ts";
import type { Command } from "../../client/commands.ts";
import type { Connection } from "../../client/connection.ts";
import { Player } from "../../client/player.ts";
import { Toolbox } from "../../client/toolbox.ts";
import type { Viewer } from "../../client/viewer.ts";
import { messagesOf, type Say } from "../../client/words.ts";
import { centredOn, HOME } from "../../geometry/camera.ts";
import { boardText, pageText } from "../../messages/index.ts";
import type { PageCommands } from "../../worker/page/commands.ts";
import type { PageStatus } from "../../worker/page/protocol.ts";
import type { Arguments, Result } from "../../worker/protocol.ts";
import type { Locks } from "../storage/open-tabs.ts";
import { type Notice, Notices } from "./notices.ts";

const MEMORY_LIMIT = 512 << 20;

export interface Platform {
  connection: Connection;
  nextFrame(draw: () => void): unknown;
  prefersReducedMotion(): boolean;
  /** May throw where storage is blocked. */
  openStore(): UseStore;
  /** Pages served over plain HTTP have no `locks`, `storage` or `clipboard`. */
  locks: Locks | undefined;
  storage: Pick<StorageManager, "persist" | "persisted"> | undefined;
  clipboard: Pick<Clipboard, "readText" | "writeText"> | undefined;
  /** The tab's entry in the browser's history. */
  address: {
    readonly fragment: string;
    readonly state: unknown;
    replace(state: unknown, fragment: string): void;
  };
}

/** Where a command's button goes: in the top bar, over the board, or in a part of the menu. */
export type Place =
  | ("grid" | "variant" | "top")
  | ("tools" | "history" | "board" | "view" | "selection")
  | ("menu: file" | "menu: inspect" | "menu: build" | "menu: help");

export interface PageCommand extends Command {
  place?: Place;
  /** On a phone, its button moves to the menu. */
  inMenuOnPhone?: boolean;
  /** Shows its label beside its icon, on a filled button. */
  primary?: boolean;
  /** A key that the browser turns into an event of its own, for the list of keys. */
  browserKey?: string;
}

export interface Dialog {
  title: Message;
  /** A class for the dialog. */
  kind?: string;
  /** Called on every change. `field` gives the text in the dialog's field of that name. */
  body(field: (name: string) => string): unknown;
  onClose?(): void;
}

export class Workspace {
  readonly player: Player;
  readonly viewer: Viewer;
  readonly toolbox: Toolbox;
  readonly say: Say;
  /** The table from which every button, menu item and key comes. */
  readonly commands = new Map<string, PageCommand>();
  readonly notices = new Notices(() => this.changed());
  dialog: Dialog | null = null;
  /** What last failed in the dialog, since a notice would be behind it. */
  problem: Message | null = null;
  /** The notices that were there before the dialog opened. It shows any that come later. */
  noticesBehindDialog: Notice[] = [];
  /** Set when the next key belongs to the board, and cleared by whoever moves the focus there. */
  wantsFocus = false;
  readonly #parts = new Map<unknown, unknown>();
  #turn: Promise<void> | null = null;

  constructor(readonly platform: Platform) {
    this.player = new Player(platform.connection, { memoryLimit: MEMORY_LIMIT }, platform.nextFrame);
    this.viewer = this.player.viewer;
    this.viewer.explainsProbe = true;
    this.toolbox = new Toolbox(this.player);
    this.say = this.player.say;
    this.player.on("problem", (error) => this.#showProblem(messagesOf(error)));
    this.player.on("loss", (message, undoStep) => this.#offerUndo(message, undoStep));
  }

  /** There is one from the first answer of the worker, and nothing is drawn or run before that. */
  get status(): PageStatus {
    return this.player.status as PageStatus;
  }

  get language(): Language {
    return this.player.language;
  }

  readonly changed = () => this.player.changed();

  /** State that several features share: one for each workspace, made when first asked for. */
  part<T>(Part: new (workspace: Workspace) => T): T {
    if (!this.#parts.has(Part)) this.#parts.set(Part, new Part(this));
    return this.#parts.get(Part) as T;
  }

  /** Calls a command of the worker. The status is up to date by the time that it answers. */
  call<C extends keyof PageCommands>(
    command: C,
    ...args: Arguments<PageCommands[C]>
  ): Promise<Result<PageCommands[C]>> {
    return this.player.send(command, args) as never;
  }

  /** For work that nobody awaits: a failure is shown. */
  attempt(work: unknown): void {
    this.player.attempt(work);
  }

  addCommands(commands: Record<string, PageCommand>): void {
    for (const [name, command] of Object.entries(commands)) {
      if (this.commands.has(name)) throw new Error(`Two commands are called ${name}.`);
      this.commands.set(name, command);
    }
  }

  command(name: string): PageCommand {
    const command = this.commands.get(name);
    if (!command) throw new Error(`No command is called ${name}.`);
    return command;
  }

  commandsAt(place: Place): PageCommand[] {
    return [...this.commands.values()].filter(
      (command) => command.place === place && command.applies?.() !== false,
    );
  }

  async run(name: string): Promise<void> {
    await this.command(name).run();
  }

  /** For work that changes the rule or the tool, and so what the next key or click means. Those wait for it. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.afterTurns(() => {
      const done = work();
      const end = () => {
        this.#turn = null;
      };
      this.#turn = done.then(end, end);
      return done;
    });
  }

  get isInTurn(): boolean {
    return this.#turn !== null;
  }

  async afterTurns<T>(work: () => T | Promise<T>): Promise<T> {
    while (this.#turn) await this.#turn;
    return work();
  }

  /** Null closes the dialog. */
  showDialog(dialog: Dialog | null): void {
    const old = this.dialog;
    this.dialog = dialog;
    this.problem = null;
    this.noticesBehindDialog = this.notices.shown;
    old?.onClose?.();
    this.onDialog();
    this.changed();
  }

  /** Set by whoever draws dialogs, which must open and close before the next key. */
  onDialog = () => {};

  /** Set likewise. A new field cannot wait for the next frame to take the focus, or keys would miss it. */
  drawNow = () => {};

  /** Closes the dialog on a choice that changed the board. */
  finishDialog(): void {
    this.wantsFocus = true;
    this.showDialog(null);
  }

  /** An event handler whose failure is shown in the dialog, if one is open. */
  trying(work: () => unknown): (event?: Event) => Promise<void> {
    return async (event) => {
      if (event?.type === "submit") event.preventDefault();
      this.problem = null;
      try {
        await work();
      } catch (error) {
        if (this.dialog) this.problem = messagesOf(error);
        else this.player.report(error);
      }
      this.changed();
    };
  }

  #showProblem(message: Message): void {
    const { viewer } = this;
    const zoomIn = () => viewer.centreOn({ ...centredOn(viewer.camera, viewer.middle), zoom: HOME.zoom });
    const tooFar = {
      holds: () => viewer.lattice.scale > 0,
      offer: { label: pageText.zoomInHere, accept: zoomIn },
    };
    this.notices.add({ message, alarming: true, ...(message === boardText.tooFarToEdit && tooFar) });
  }

  #offerUndo(message: Message, undoStep: number): void {
    // A loss is reported just before the status that has its step.
    const before = this.status;
    this.notices.add({
      message,
      holds: () => this.status === before || this.status.undoStep === undoStep,
      offer: { label: boardText.commands.undo, accept: () => this.run("undo") },
    });
  }
}
