/** The state of the kata page: where the learner is, their program, and what its tests gave. The panes draw it. */
import { proxy, type Remote } from "comlink";
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";
import type { Language, Message } from "../../wasm/messages/message.ts";
import { messagesOf, type Say, sayIn } from "../client/words.ts";
import { savedLanguage } from "../language.ts";
import type { Results } from "./coach/tests.ts";
import type { Brief, Coach, Program } from "./coach/worker.ts";
import { Draft } from "./draft.ts";
import { type Link, type LinkedCode, PROGRAMMING_LANGUAGES, readLink, writeLink } from "./link.ts";
import { type Ask, Runner } from "./sandbox/runner.ts";
import { SavedWork } from "./saved-work.ts";
import { FIRST_PLACE, type Place, variantOf } from "./stages.ts";

export type Pane = "task" | "program" | "tests" | "board";

export class Kata {
  readonly saved = new SavedWork(() => localStorage);
  spoken: Language = savedLanguage();
  readonly say: Say = (message) => sayIn(this.spoken, message);
  place = FIRST_PLACE;
  language: ProgrammingLanguage = "javascript";
  /** Null until the page has started. */
  brief: Brief | null = null;
  /** The pane that was last asked for. A wide screen shows others beside it. */
  pane: Pane = "task";
  isTesting = false;
  /** Why a link could not be opened, or a language could not start. */
  problem: Message | null = null;

  #linked: LinkedCode | undefined;
  /** The last results of each program, by its key, with the code that gave them. */
  readonly #results = new Map<string, Results & { source: string }>();
  readonly #runners: Record<ProgrammingLanguage, Runner>;
  #run = new AbortController();
  #visits = 0;

  /** `changed` has the page drawn again, once the running code has finished. */
  constructor(
    readonly coach: Remote<Coach>,
    readonly changed: () => Promise<void>,
  ) {
    this.#runners = { javascript: new Runner("javascript", changed), python: new Runner("python", changed) };
  }

  get draft(): Draft {
    return new Draft(this.saved, this.language, this.place.requirements, this.spoken, this.#linked);
  }

  get program(): Program {
    return { language: this.language, source: this.draft.code };
  }

  get variant() {
    return variantOf(this.place.requirements);
  }

  get runner(): Runner {
    return this.#runners[this.language];
  }

  get results() {
    return this.#results.get(this.draft.key);
  }

  /** The results, unless the code has changed since. */
  get freshResults() {
    return this.results?.source === this.draft.code ? this.results : undefined;
  }

  /** The counts and the layout that the program follows, as far as they are known. */
  get rule() {
    return (this.results ?? (this.brief as Brief)).rule;
  }

  /** A link's code goes along from stage to stage, for as long as the requirements stay. */
  addressOf(place: Place): string {
    const keepsCode = this.#linked && `${place.requirements}` === `${this.place.requirements}`;
    return writeLink(keepsCode ? { ...place, language: this.language, linked: this.#linked } : place);
  }

  /** Opens what the address names, or else the place where the learner last was. */
  async visit(): Promise<void> {
    const visit = ++this.#visits;
    const last: Link = await readLink(this.saved.get<string>("place") ?? "").catch(() => FIRST_PLACE);
    let [link, problem]: [Link, Message | null] = [last, null];
    try {
      if (location.hash) link = await readLink(location.hash);
    } catch (error) {
      problem = messagesOf(error);
    }
    const { stage, requirements, linked } = link;
    const isSameVariant = `${requirements}` === `${this.place.requirements}`;
    const brief = (isSameVariant && this.brief) || (await this.coach.briefOf(variantOf(requirements)));
    if (visit !== this.#visits) return;

    const { key } = this.draft;
    this.language =
      (linked ? link.language : (this.#ownLanguage ?? link.language ?? last.language)) ?? "javascript";
    this.#linked = linked;
    if (stage !== this.place.stage) this.pane = "task";
    if (this.#linked && key !== this.draft.key) this.pane = "program";
    Object.assign(this, { place: { stage, requirements }, brief, problem });
    if (!problem) this.#record();
    if (key !== this.draft.key) this.stop();
    this.#prepare();
  }

  /** The language that the learner has chosen or written in, if any. A link to a stage must not hide that work. */
  get #ownLanguage(): ProgrammingLanguage | undefined {
    const chosen = PROGRAMMING_LANGUAGES.find((each) => each === this.saved.get<string>("language"));
    // Once it has started, a tab keeps its language whatever other tabs choose.
    return chosen && this.brief && !this.#linked ? this.language : chosen;
  }

  chooseLanguage(language: ProgrammingLanguage): void {
    if (language !== this.language) this.leaveLink();
    this.saved.set("language", language);
    Object.assign(this, { language, problem: null });
    this.#prepare();
  }

  /** Goes from a link's code to the visitor's own. Back returns to it. */
  leaveLink(): void {
    if (this.#linked) history.pushState(null, "", writeLink(this.place));
    this.#linked = undefined;
    this.stop();
  }

  /** Makes a link's code the visitor's own, in a way that can be undone. */
  keepLinkedCode(): void {
    const { own, code } = this.draft;
    own.replace(code);
    this.leaveLink();
    this.chooseLanguage(this.language);
  }

  edit(code: string): void {
    this.#adoptLinkedCode();
    this.draft.edit(code);
    this.pane = "program";
    if (!this.#linked) this.saved.set("language", this.language);
    this.changed();
  }

  /** A visitor with no program of their own gets a link's code for theirs, as soon as they work on it. */
  #adoptLinkedCode(): void {
    const { own, code } = this.draft;
    if (!this.#linked || own.isWritten) return;
    own.edit(code);
    this.#linked = undefined;
    this.saved.set("language", this.language);
    this.#record();
  }

  /** Puts the place in the address, and keeps it for the next visit. */
  #record(): void {
    if (!this.#linked) this.saved.set("place", writeLink({ ...this.place, language: this.language }));
    history.replaceState(null, "", this.addressOf(this.place));
  }

  show(pane: Pane): Promise<void> {
    this.pane = pane;
    return this.changed();
  }

  /** Ends the tests or the play that is under way. */
  stop(): void {
    this.#run.abort();
    this.#run = new AbortController();
    this.isTesting = false;
    this.changed();
  }

  /** This is aborted by the next `stop`. */
  get signal(): AbortSignal {
    return this.#run.signal;
  }

  /** Lends the sandbox to the coach. It gives nothing if it was stopped meanwhile, or if it has set `problem`. */
  async withSandbox<T>(use: (ask: Ask) => Promise<T>): Promise<T | undefined> {
    const { signal } = this;
    try {
      const result = await this.runner.run(signal, (ask) => use(proxy(ask)));
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.problem = messagesOf(error);
      return undefined;
    }
  }

  async runTests(): Promise<void> {
    this.stop();
    this.#adoptLinkedCode();
    const { draft, program, variant, signal } = this;
    const { key } = draft;
    Object.assign(this, { isTesting: true, problem: null });
    const results = await this.withSandbox((ask) => this.coach.runTests(program, variant, ask));
    if (results) this.#results.set(key, { ...results, source: program.source });
    if (!signal.aborted) this.isTesting = false;
    this.changed();
  }

  #prepare(): void {
    const { runner } = this;
    this.changed();
    runner.prepare().catch((error) => {
      if (runner === this.runner) this.problem = messagesOf(error);
      this.changed();
    });
  }
}
