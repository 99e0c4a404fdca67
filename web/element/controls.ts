/** The controls that the element and the full page have in common. */
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import {
  Eraser,
  Gauge,
  Hand as Palm,
  Pause,
  Pencil,
  Play,
  RotateCcw,
  Scan,
  StepBack,
  StepForward,
  ZoomIn,
  ZoomOut,
} from "lucide";
import type { Status } from "../worker/protocol.ts";
import type { Hand } from "./hand.ts";
import { FLAT_OUT, type Player, SPEED_POWERS } from "./player.ts";
import { bigSlider, button, icon, valueIn } from "./widgets.ts";
import { brief, exact } from "./words.ts";

export function playButtons(player: Player, rewindable: boolean) {
  const { t, running, status } = player;
  const back = () =>
    button(StepBack, t("Step back", "Reculer d’une génération"), () => player.act("step", -1n), {
      key: "B",
      disabled: !status || status.generation <= status.first,
    });
  return html`<div class="group">
    ${button(RotateCcw, t("Reset", "Revenir au début"), () => player.reset(), { key: "R" })}
    ${rewindable ? back() : nothing}
    ${button(running ? Pause : Play, running ? "Pause" : t("Play", "Lecture"), () => player.toggle(), {
      key: t("Enter", "Entrée"),
      class: "primary",
    })}
    ${button(StepForward, t("Step", "Avancer d’une génération"), () => player.act("step", 1n), { key: t("Space", "Espace") })}
  </div>`;
}

export function speedSlider(player: Player) {
  const { t, speed, language } = player;
  const { slowest, fastest } = SPEED_POWERS;
  const rate =
    speed < 1
      ? exact(speed, language)
      : brief(BigInt(Math.round(Math.min(speed, Number.MAX_VALUE))), language, 5);
  const text = speed === FLAT_OUT ? "Max" : `${rate}/s`;
  const notch = speed === FLAT_OUT ? fastest + 1 : Math.min(fastest, Math.round(Math.log2(speed)));
  const choose = (power: number) => player.setSpeed(power > fastest ? FLAT_OUT : 2 ** power);
  return html`<div class="speed" title=${t("Generations per second (+ and -)", "Générations par seconde (+ et -)")}>
    ${icon(Gauge)}
    <input type="range" aria-label=${t("Speed", "Vitesse")} aria-valuetext=${text} min=${slowest} max=${fastest + 1}
      .value=${live(String(notch))} @input=${(event: Event) => choose(Number(valueIn(event)))} />
    <span>${text}</span>
  </div>`;
}

export function counter({ t, language, status }: Player, what: "generation" | "population") {
  const count = status?.[what] ?? 0n;
  return html`<span class="counter ${what}" title=${exact(count, language)}>
    <small>${what === "generation" ? t("Generation", "Génération") : "Population"}</small>
    <b>${brief(count, language)}</b>
  </span>`;
}

export function toolButtons({ t }: Player, hand: Hand) {
  const tools = [
    [Palm, t("Move the view", "Déplacer la vue"), null, "M"],
    [Pencil, t("Draw", "Dessiner"), hand.pen, "D"],
    [Eraser, t("Erase", "Gommer"), hand.eraser, "E"],
  ] as const;
  return tools.map(([node, label, tool, key]) =>
    button(node, label, () => hand.take(tool), { key, pressed: hand.tool === tool }),
  );
}

export const fitButton = ({ t, stage }: Player) =>
  button(Scan, t("Fit", "Tout voir"), () => stage.fit(), { key: "F" });

export function viewButtons(player: Player) {
  const { t, stage } = player;
  return [
    button(ZoomIn, t("Zoom in", "Zoom avant"), () => stage.zoom(1), { key: "]", class: "zoom" }),
    button(ZoomOut, t("Zoom out", "Zoom arrière"), () => stage.zoom(-1), { key: "[", class: "zoom" }),
    fitButton(player),
  ];
}

/** The axis and depth of the slice. The slider spans the occupied slices and one more at each end. */
export function sliceControls({ t, stage, language }: Player, { bounds }: Status) {
  const { axis, depth } = stage.camera;
  const [first, last] = [bounds?.min[axis] ?? depth, bounds?.max[axis] ?? depth];
  const number = (value: bigint) => brief(value, language, 6);
  const range = `${number(first)} … ${number(last)}`;
  const text = `${axis} = ${number(depth)}`;
  return html`<div class="slice" role="group" aria-label=${t("Slice", "Tranche")}>
    <div class="group">${(["x", "y", "z"] as const).map(
      (name) => html`<button type="button" aria-pressed=${name === axis} @click=${() => stage.setAxis(name)}
        title=${t(`Slice along ${name}`, `Trancher selon ${name}`)}>${name}</button>`,
    )}</div>
    ${bigSlider(t("Depth", "Profondeur"), text, [first - 1n, depth, last + 1n], (value) => stage.setDepth(value))}
    <span class="counter"><small>${bounds ? t(`cells in ${range}`, `cellules : ${range}`) : t("empty", "vide")}</small>
      <b>${text}</b></span>
  </div>`;
}

/** What a screen reader is told: the cell under the cursor, or the state of the run when it changes. */
export function announcement({ t, status, stage, language, running }: Player, hand: Hand): string {
  if (!status) return "";
  if (running) return t("Running", "En cours");
  const explained = hand.cursor && stage.frame?.explained;
  if (explained) {
    const { x, y, z } = explained.at;
    const state = status.rule.states[explained.state];
    const plain = state?.alive ? t("live cell", "cellule vivante") : t("dead cell", "cellule morte");
    const name =
      state?.kind === "zombie" ? "zombie" : state?.kind === "corpse" ? t("corpse", "cadavre") : plain;
    return `${[x, y, ...(status.rule.grid === "3d" ? [z] : [])].join(", ")}: ${name}`;
  }
  const [generation, population] = [brief(status.generation, language), brief(status.population, language)];
  return t(
    `Paused at generation ${generation}, population ${population}`,
    `En pause à la génération ${generation}, population ${population}`,
  );
}
