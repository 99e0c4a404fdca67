/** Swatches of states: the legend, which doubles as the pen's palette. */
import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import type { RuleInfo } from "../../wasm/types.ts";
import { ghostLooks, type Look } from "../view/palette.ts";
import { drawShape } from "../view/sprites.ts";
import { hand, stage, t } from "./app.ts";
import { kindName, stateName } from "./describe.ts";

const SWATCH_PIXELS = 16;

function drawSwatch(look: Look, hexagonal: boolean): HTMLCanvasElement {
  const size = Math.round(SWATCH_PIXELS * devicePixelRatio);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size,
    height: size,
    className: "swatch",
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.translate(size / 2, size / 2);
  drawShape(context, { pitch: hexagonal ? size * 0.9 : size, rowPitch: size * 0.78, hexagonal }, look);
  return canvas;
}

function swatchOf(look: Look | undefined) {
  const hexagonal = stage.painter?.rule.grid === "hexagonal";
  return look && guard([look.shape, String(look.colour), hexagonal], () => drawSwatch(look, hexagonal));
}

export const swatch = (state: number) => swatchOf(stage.painter?.looks[state]);

/** Under Colours, every colour; otherwise the first state of each kind. */
function keyStates({ states }: RuleInfo): number[] {
  const first = (kind: string) => states.findIndex((state) => state.kind === kind);
  return states.flatMap(({ kind }, state) =>
    kind === "alive" || (state && first(kind) === state) ? [state] : [],
  );
}

export function legend(rule: RuleInfo) {
  const states = keyStates(rule);
  if (states.length < 2 && rule.grid !== "3d") return nothing;
  const drawing = hand.tool === hand.pen && states.length > 1;
  const entry = (state: number) => {
    const { kind, colour } = rule.states[state] as RuleInfo["states"][number];
    const name = stateName(rule, state);
    const neutral = rule.colours && kind === "alive" ? t("neutral", "couleur neutre") : kindName(kind);
    const choose = () => {
      hand.ink = state;
      hand.take(hand.pen);
    };
    return drawing
      ? html`<button type="button" title=${name} aria-label=${name} aria-pressed=${hand.ink === state} @click=${choose}>${swatch(state)}</button>`
      : html`<span title=${name}>${swatch(state)}${colour ? nothing : neutral}</span>`;
  };
  const [before, after] =
    stage.painter && rule.grid === "3d" && !drawing ? ghostLooks(stage.painter.theme) : [];
  const { axis } = stage.camera;
  return html`<div class="legend panel ${drawing ? "inks" : ""}" role="group"
    aria-label=${drawing ? t("Draw with", "Dessiner avec") : t("Legend", "Légende")}>
    ${states.map(entry)}
    ${before ? html`<span>${swatchOf(before)}${axis} − 1</span><span>${swatchOf(after)}${axis} + 1</span>` : nothing}
  </div>`;
}
