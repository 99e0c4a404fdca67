/** The rule files that somebody has given the page. Each is stored under "rule <name in lower case>". */
import type { Workspace } from "../workspace/workspace.ts";
import { StoredValues } from "./stored-values.ts";

export interface RuleFile {
  name: string;
  text: string;
}

export class RuleFiles {
  readonly #files: StoredValues<RuleFile>;

  constructor({ platform }: Workspace) {
    this.#files = new StoredValues(platform, "rule ");
  }

  /** Remembers a file. Gives false if it could not be stored, and so will last only as long as the tab. */
  remember(file: RuleFile): Promise<boolean> {
    return this.#files.set(file.name.toLowerCase(), file);
  }

  forget(name: string): Promise<void> {
    return this.#files.delete(name.toLowerCase());
  }

  readonly find = async (name: string) => (await this.#files.get(name.toLowerCase()))?.text;

  all(): Promise<RuleFile[]> {
    return this.#files.values();
  }

  async names(): Promise<string[]> {
    return (await this.all()).map(({ name }) => name);
  }
}
