/** The part of the rule dialog that chooses the grid's edges. */
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing } from "lit/html.js";
import type { Box, Edges } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { exactCount } from "../../client/numbers.ts";
import { valueIn } from "../../client/widgets.ts";
import { sideOf } from "../../geometry/lattice.ts";
import { commonText, rulesText } from "../../messages/index.ts";
import { Rules } from "../workspace/rules.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** By default, a bounded grid is about this many cells wider and taller than the pattern. */
const DEFAULT_MARGIN = 24;
const LARGEST_DEFAULT = 4096;

type Join = [kind: Edges["kind"], axis: "x" | "y", name: Message];
const JOINS: Join[] = [
  ["torus", "x", rulesText.edges.torus],
  ["klein bottle", "x", rulesText.edges.kleinBottleTopMirrored],
  ["klein bottle", "y", rulesText.edges.kleinBottleSidesMirrored],
  ["cross-surface", "x", rulesText.edges.crossSurface],
  ["sphere", "x", rulesText.edges.sphere],
];

const bringIntoView = (element?: Element) =>
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));

/** Draws the choice of edges. They apply at once, unless they would remove cells: those wait in `typed`. */
export function edgeChoices(
  workspace: Workspace,
  typed: { edges: Required<Edges> | null; areTooSmall: boolean },
) {
  const { say } = workspace;
  const { bounds, rule } = workspace.status;
  const edges = typed.edges ?? rule.edges;
  const defaultSide = (axis: "x" | "y") => {
    const side = Number(bounds ? bounds.max[axis] - bounds.min[axis] : 0) + DEFAULT_MARGIN;
    return Math.min(LARGEST_DEFAULT, Math.ceil(side / 8) * 8);
  };
  const apply = (chosen: Edges | null, mayRemove = false) =>
    workspace.handler(async () => {
      // The edges are noted at once, so that a change to another field builds on them before the worker answers.
      const waiting = chosen && { axis: "x" as const, shift: 0, ...chosen };
      Object.assign(typed, { edges: waiting, areTooSmall: false });
      let fits = true;
      try {
        await workspace.blockingInput(async () => {
          fits = !chosen || mayRemove || (await workspace.call("fitsWithin", chosen));
          if (fits) await workspace.part(Rules).vary({ edges: chosen });
        });
      } finally {
        if (typed.edges === waiting)
          Object.assign(typed, { edges: fits ? null : waiting, areTooSmall: !fits });
      }
    })();
  const ofKind = (kind: Edges["kind"], axis: "x" | "y" = "x"): Edges => {
    const mayBeInfinite = edges && (kind === "plane" || kind === "torus");
    const width = edges?.width || (mayBeInfinite ? 0 : defaultSide("x"));
    const height = edges?.height || (mayBeInfinite ? 0 : defaultSide("y"));
    const side = Math.max(width, height);
    return kind === "sphere" ? { kind, width: side, height: side } : { kind, axis, width, height };
  };
  const isJoined = edges !== null && edges.kind !== "plane";
  const segment = (label: string, pressed: boolean, kind: Edges["kind"] | null) =>
    html`<button type="button" aria-pressed=${pressed} @click=${() => pressed || apply(kind && ofKind(kind))}>${label}</button>`;
  const number = (name: string, label: string, value: number, change: (value: number) => Partial<Edges>) => {
    const onChange = (event: Event) =>
      valueIn(event) && apply({ ...((typed.edges ?? edges) as Edges), ...change(Number(valueIn(event))) });
    return html`<label>${label}<input name=${name} type="number" .value=${String(value)} @change=${onChange} /></label>`;
  };

  function sizes({ kind, width, height }: Edges) {
    if (kind === "sphere")
      return number("side", say(rulesText.edges.side), width, (side) => ({ width: side, height: side }));
    return html`${number("width", say(commonText.width), width, (width) => ({ width }))}
      ${number("height", say(commonText.height), height, (height) => ({ height }))}`;
  }

  function joins({ kind, axis, shift }: Required<Edges>) {
    const index = JOINS.findIndex(
      (join) => join[0] === kind && (kind !== "klein bottle" || join[1] === axis),
    );
    const choose = (event: Event) => {
      const [kind, axis] = JOINS[Number(valueIn(event))] as Join;
      apply(ofKind(kind, axis));
    };
    const shifter = (along: "x" | "y", label: string) =>
      number(`shift-${along}`, label, axis === along ? shift : 0, (shift) => ({ axis: along, shift }));
    return html`<div class="row"><label>${say(rulesText.edges.joinedAs)}<select @change=${choose}>
        ${JOINS.map(([, , name], i) => html`<option value=${i} .selected=${live(i === index)}>${say(name)}</option>`)}
      </select></label></div>
      ${
        kind === "torus"
          ? html`<div class="row">${shifter("x", say(rulesText.edges.shiftX))}${shifter("y", say(rulesText.edges.shiftY))}</div>`
          : nothing
      }`;
  }

  function tooSmall(cells: Box) {
    const size = (["x", "y"] as const)
      .map((axis) => exactCount(sideOf(cells, axis), workspace.language))
      .join(" × ");
    return html`<p class="problem row" role="alert" ${ref(bringIntoView)}><span>${say(rulesText.edges.tooSmall(size))}</span>
      <button type="button" class="soft" @click=${() => apply(typed.edges, true)}>${say(rulesText.edges.removeOutside)}</button></p>`;
  }

  return html`<h3>${say(commonText.edges)}</h3>
    <div class="row segments">${segment(say(rulesText.edges.infinite), !edges, null)}${segment(say(rulesText.edges.wrapAround), isJoined, "torus")}${segment(say(commonText.deadEdges), edges?.kind === "plane", "plane")}</div>
    ${edges ? html`<div class="row edges">${sizes(edges)}</div>` : nothing}
    ${bounds && typed.areTooSmall ? tooSmall(bounds) : nothing}
    ${isJoined ? joins(edges) : nothing}`;
}
