/** The program in the editor: which one it is, where its text comes from, and where changes to it go. */
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";
import type { Language } from "../../wasm/messages/message.ts";
import type { LinkedCode } from "./link.ts";
import { programKey, type SavedProgram, type SavedWork } from "./saved-work.ts";
import type { Requirement } from "./stages.ts";
import { starterOf } from "./starters.ts";

export class Draft {
  constructor(
    private readonly saved: SavedWork,
    readonly language: ProgrammingLanguage,
    readonly requirements: Requirement[],
    private readonly spoken: Language,
    readonly linked?: LinkedCode,
  ) {}

  /** Names the program. A link's code has a key of its own, so that it never replaces the visitor's. */
  get key(): string {
    return this.linked ? `linked/${this.linked.packed}` : programKey(this.language, this.requirements);
  }

  get isWritten(): boolean {
    return this.saved.get(this.key) !== undefined;
  }

  /** Until it is edited, a variant's program is a copy of this one. */
  get origin() {
    return this.linked ? undefined : this.saved.origin(this.language, this.requirements);
  }

  get starter(): string {
    return starterOf(this.language, this.requirements, this.spoken);
  }

  get code(): string {
    return (this.saved.get(this.key) ?? this.linked ?? this.origin)?.code ?? this.starter;
  }

  /** The code that `replace` took away, as long as that can be undone. */
  get replaced(): string | undefined {
    return this.saved.get(this.key)?.replaced;
  }

  /** The visitor's own program for the same language and requirements. */
  get own(): Draft {
    return new Draft(this.saved, this.language, this.requirements, this.spoken);
  }

  edit(code: string, replaced?: string): void {
    this.saved.set(this.key, { code, date: Date.now(), replaced } satisfies SavedProgram);
  }

  /** Changes the whole text, in a way that can be undone even after a reload. */
  replace(code: string): void {
    if (code !== this.code) this.edit(code, this.code);
  }
}
