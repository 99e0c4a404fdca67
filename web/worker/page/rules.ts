/** Commands that describe rules, and that change the board's rule and report what its cells lose. */
import { Board } from "../../../wasm/api/board.ts";
import { disposing } from "../../../wasm/api/disposing.ts";
import { VivariumError } from "../../../wasm/bindings/errors.ts";
import type { Edges, Grid, RuleChanges, RuleInfo, StateInfo } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { joinMessages } from "../../messages/compose.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { bringInside } from "../commands.ts";
import type { PageSession } from "./session.ts";

const ORIGIN = { x: 0n, y: 0n, z: 0n };

/** Each state on the board and what a new rule makes of it, found by having the engine convert one such cell. */
function conversions(board: Board, to: RuleInfo): [StateInfo, StateInfo][] {
  const present = board.census().flatMap((count, state) => (count ? [state] : []));
  return present.map((state) =>
    disposing(board.copy({ min: ORIGIN, max: ORIGIN }), (sample) => {
      sample.set(ORIGIN, state);
      sample.setRule(to.source);
      return [board.rule.states[state], to.states[sample.get(ORIGIN)]] as [StateInfo, StateInfo];
    }),
  );
}

/** Lists what the cells lose under a new rule. A state that maps to a table state of its own loses nothing. */
function lostStates(board: Board, to: RuleInfo): Message[] {
  const all = conversions(board, to);
  const isMerged = (after: StateInfo) =>
    after.kind === "empty" || all.filter((other) => other[1] === after).length > 1;
  const changed = all.filter(([, after]) => after.kind !== "numbered" || isMerged(after));
  const becomes = (kind: StateInfo["kind"], isLoss: (after: StateInfo) => boolean) =>
    changed.some(([before, after]) => before.kind === kind && isLoss(after));
  const messages = [
    changed.some(([before, after]) => before.colour !== after.colour) && pageWorkerText.lost.colours,
    becomes("corpse", ({ kind }) => kind === "empty") && pageWorkerText.lost.corpses,
    becomes("zombie", ({ kind }) => kind !== "zombie") && pageWorkerText.lost.zombies,
  ].filter((message) => message !== false);
  if (messages.length || !all.some(([, after]) => isMerged(after))) return messages;
  return [pageWorkerText.lost.states];
}

/** Sets the rule, dropping any cells that its grid cannot hold. Gives a message if some were dropped. */
function setRuleCropping(board: Board, from: RuleInfo, to: RuleInfo, z: bigint): Message[] {
  bringInside(board, to.source);
  try {
    board.setRule(to.source);
    return [];
  } catch (error) {
    const leaving3d = from.grid === "3d" && to.grid !== "3d";
    if (!(error instanceof VivariumError && (leaving3d || to.edges))) throw error;
    board.setRule(to.source, z);
    return [leaving3d ? pageWorkerText.lost.otherSlices(z) : pageWorkerText.lost.outsideEdges];
  }
}

export const ruleCommands = {
  /** Describes a rule. Birth and survival counts that name no grid are read as a rule of `grid`. */
  describeRule: (_: PageSession, rule: string, grid?: Grid) => Board.describeRule(rule, grid),
  hasTransitions: (_: PageSession, ruleFile: string) =>
    Boolean(Board.describeRuleFile(ruleFile)?.hasTransitions),
  fitsWithin: ({ board }: PageSession, edges: Edges) => board.fitsWithin(edges),
  ruleWith: (_: PageSession, rule: string, changes: RuleChanges) =>
    Board.describeRule(Board.ruleWith(rule, changes)),
  namedRules: (_: PageSession) =>
    Board.namedRules().map(({ label, rule }) => ({ label, rule: Board.describeRule(rule) })),

  /**
   * Changes the rule and keeps the cells, or only slice `z` when leaving 3D. It reports `notices`, and then what was
   * lost. If cells or a timeline are lost, My work keeps the board as it was.
   */
  async changeRule(session: PageSession, source: string, z: bigint, notices: Message[]): Promise<void> {
    const { board, history, rule: from } = session;
    const to = Board.describeRule(source);
    const hasPast = history.anchors.length > 1 || board.generation > history.start.generation;
    const losses = await session.change("restart", () => {
      const lost = [...lostStates(board, to), ...setRuleCropping(board, from, to, z)];
      if (lost.length || hasPast) session.fork();
      return [...notices, ...lost];
    });
    if (losses.length) session.reportLoss(joinMessages(losses, " "));
  },
};
