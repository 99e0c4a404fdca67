/** Tries other rules on a soup: random ones, and neighbours of the present one. It remembers those that were tried. */
import type { RuleInfo } from "../../../wasm/bindings/types.ts";
import type { Outlook } from "../../../wasm/search/search.ts";
import { huntText } from "../../messages/index.ts";
import { preference, savePreference } from "../../preferences.ts";
import { loadPart } from "../on-demand.ts";
import { boxOf, playIfMotionAllowed, soupFor } from "./opening.ts";
import type { Workspace } from "./workspace.ts";

const MOST_REMEMBERED = 200;
const SECONDS_TO_LOOK = 10;

/** The soup on which a rule is judged, and then shown. Larger than Life needs a larger and denser one. */
export function trialSoup({ grid, range }: RuleInfo) {
  const side = grid === "3d" ? 14 : Math.min(24 + 16 * range, 256);
  return {
    box: boxOf(side, side, grid === "3d" ? side : 1),
    ...soupFor(grid, 1),
    ...(range > 1 && { density: 0.5 }),
  };
}

async function* randomRulesLike({ source }: RuleInfo): AsyncIterable<string> {
  const { ask } = await loadPart("search");
  const end = performance.now() + 1000 * SECONDS_TO_LOOK;
  while (performance.now() < end) yield ask("randomRuleLike", source, Math.floor(Math.random() * 2 ** 32));
}

export class RuleHunt {
  /** Whether rules that stop or explode are passed over. */
  skipsDull = true;
  isLooking = false;
  #tried = preference("tried-rules")?.split("\n") ?? [];

  constructor(private readonly workspace: Workspace) {}

  /** The rule that was tried before (-1) or after (1) the board's, if any. */
  triedBeside(step: -1 | 1): string | undefined {
    const index = this.#tried.indexOf(this.workspace.status.rule.text);
    return index < 0 ? (step < 0 ? this.#tried.at(-1) : undefined) : this.#tried[index + step];
  }

  async neighbours(rule: RuleInfo): Promise<string[]> {
    return (await loadPart("search")).ask("neighboursOfRule", rule.source);
  }

  /** `like` is a rule of the same grid and range. */
  async outlookOf(rule: string, like: RuleInfo): Promise<Outlook> {
    const { box, density } = trialSoup(like);
    return (await loadPart("search")).ask("outlookOfRule", rule, box, density);
  }

  random(): Promise<void> {
    return this.#takeFirst(randomRulesLike);
  }

  mutate(): Promise<void> {
    return this.#takeFirst((rule) => this.#shuffledNeighbours(rule));
  }

  /** Yields a rule's neighbours in random order, starting with those that have not been tried. */
  async *#shuffledNeighbours(rule: RuleInfo): AsyncIterable<string> {
    const rank = (other: string) => Number(this.#tried.includes(other)) + Math.random();
    const ranked = (await this.neighbours(rule)).map((other) => [rank(other), other] as const);
    for (const [, other] of ranked.sort(([a], [b]) => a - b)) yield other;
  }

  async #takeFirst(
    candidates: (rule: RuleInfo) => AsyncIterable<string>,
    skipsDull = this.skipsDull,
  ): Promise<void> {
    const { workspace } = this;
    const { rule, undoStep } = workspace.status;
    if (this.isLooking) return;
    this.isLooking = true;
    workspace.changed();
    try {
      for await (const other of candidates(rule)) {
        const isWanted = !skipsDull || (await this.outlookOf(other, rule)) === "lives";
        // The user has gone on to something else meanwhile.
        if (workspace.status.undoStep !== undoStep) return;
        if (isWanted) return await this.take(other);
      }
      workspace.notices.add({
        message: huntText.noneLives,
        holds: () => workspace.status.rule.source === rule.source,
        offer: { label: huntText.takeAnyway, accept: () => this.#takeFirst(candidates, false) },
      });
    } finally {
      this.isLooking = false;
      workspace.changed();
    }
  }

  /** Runs a rule, and lists it just after the one that it replaces, so that Back leads there and none is lost. */
  async take(rule: string): Promise<void> {
    const { text } = this.workspace.status.rule;
    const tried = [...new Set([...this.#tried, text])].filter((other) => other !== rule);
    tried.splice(tried.indexOf(text) + 1, 0, rule);
    this.#tried = tried.slice(Math.min(tried.indexOf(text), Math.max(0, tried.length - MOST_REMEMBERED)));
    savePreference("tried-rules", this.#tried.join("\n"));
    await this.runOnSoup(rule);
  }

  /** The soup counts as a library pattern, so My work keeps only the last few unless they are edited. */
  async runOnSoup(text: string): Promise<void> {
    const { workspace } = this;
    const { viewer } = workspace;
    const rule = await workspace.call("describeRule", text);
    await viewer.keepPictureDuring(
      workspace.call("restart", "library", rule.source, trialSoup(rule), huntText.soup),
    );
    workspace.notices.clear();
    viewer.fit();
    viewer.follow(true);
    await playIfMotionAllowed(workspace);
  }
}
