/** A cache that lets a template, which cannot wait, show a value that only the worker can compute. */
import type { Workspace } from "./workspace.ts";

export class Derived<T> {
  #known: { key: string; value?: T; error?: unknown } | null = null;
  #asking = false;

  constructor(
    private readonly workspace: Workspace,
    private readonly key: () => string,
    private readonly compute: () => Promise<T>,
  ) {}

  /** Gives the value or error for the current key. If there is none yet, it asks, and redraws on the answer. */
  read(): { value?: T; error?: unknown } {
    const key = this.key();
    if (this.#known?.key === key) return this.#known;
    if (!this.#asking) this.#ask(key);
    return {};
  }

  async #ask(key: string): Promise<void> {
    this.#asking = true;
    this.#known = await this.compute().then(
      (value) => ({ key, value }),
      (error) => ({ key, error }),
    );
    this.#asking = false;
    this.workspace.changed();
  }
}

/** A cache key that changes whenever the cells may have changed. */
export const cellsVersion = ({ status }: Workspace) => `${status.revision} ${status.generation}`;
