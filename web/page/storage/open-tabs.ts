/**
 * Which entries of My work are on screen in other tabs. Each tab holds a Web Lock that names its entry: the
 * browser keeps it while the tab is frozen in the background, and releases it however the tab ends.
 */
import { newId } from "../../worker/protocol.ts";

const PREFIX = "vivarium shows ";

export type Locks = Pick<LockManager, "request" | "query">;

export class OpenTabs {
  readonly #tab = newId();
  #key: string | undefined;
  #release = () => {};

  /** `locks` is undefined on a page served over plain HTTP. */
  constructor(private readonly locks: Locks | undefined) {}

  /** Tells the other tabs which entry this one shows, if any. */
  show(key: string | undefined): void {
    if (key === this.#key) return;
    this.#key = key;
    this.#release();
    if (!key) return;
    const released = new Promise<void>((resolve) => {
      this.#release = resolve;
    });
    this.locks?.request(`${PREFIX}${key} ${this.#tab}`, () => released).catch(() => {});
  }

  /** The keys that other tabs show, or null if the browser cannot tell. */
  async shownElsewhere(): Promise<Set<string> | null> {
    const { held } = (await this.locks?.query().catch(() => null)) ?? {};
    const names = held?.flatMap(({ name = "" }) =>
      name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
    );
    const others = names?.map((name) => name.split(" ")).filter(([, tab]) => tab !== this.#tab);
    return others ? new Set(others.map(([key = ""]) => key)) : null;
  }
}
