/** The controls that the element and the full page have in common. */
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import { Gauge, type IconNode } from "lucide";
import { AXES } from "../geometry/lattice.ts";
import { boardText } from "../messages/index.ts";
import type { Status } from "../worker/protocol.ts";
import type { BoardCommands, Command } from "./commands.ts";
import { keyLabel } from "./keys.ts";
import { exactCount, fullCount, shortCount } from "./numbers.ts";
import { FLAT_OUT, type Player, SPEED_POWERS } from "./player.ts";
import type { Toolbox } from "./toolbox.ts";
import { type ButtonOptions, bigSlider, button, icon, valueIn } from "./widgets.ts";

export function commandButton(player: Player, command: Command, options?: ButtonOptions) {
  const [key] = command.keys ?? [];
  return button(
    command.icon as IconNode,
    player.say(command.label),
    () => player.reportFailureOf(command.run()),
    {
      key: key && keyLabel(key, player.say),
      pressed: command.pressed?.(),
      disabled: command.enabled?.() === false,
      ...options,
    },
  );
}

export function playButtons(player: Player, commands: BoardCommands, rewindable: boolean) {
  return html`<div class="group">
    ${commandButton(player, commands.reset, { part: "reset" })}
    ${rewindable ? commandButton(player, commands.stepBack, { part: "step-back" }) : nothing}
    ${commandButton(player, commands.play, { class: "primary", part: "play" })}
    ${commandButton(player, commands.step, { part: "step" })}
  </div>`;
}

/** A run that reaches less than this share of the speed asked for shows the speed that it does reach. */
const SHORTFALL_SHOWN_BELOW = 0.85;

export function speedSlider(player: Player) {
  const { say, speed, language } = player;
  const { slowest, fastest } = SPEED_POWERS;
  const perSecond = (rate: number) => {
    const count =
      rate < 10
        ? fullCount(Number(rate.toPrecision(2)), language)
        : shortCount(BigInt(Math.round(Math.min(rate, Number.MAX_VALUE))), language, 5);
    return say(boardText.speed.perSecond(count));
  };
  const text = speed === FLAT_OUT ? say(boardText.speed.unlimited) : perSecond(speed);
  const rate = player.status?.rate ?? speed;
  const reached = rate < speed * SHORTFALL_SHOWN_BELOW && perSecond(Number(rate.toPrecision(2)));
  const asked = speed === FLAT_OUT ? text : say(boardText.speed.ofRequested(text));
  const notch = speed === FLAT_OUT ? fastest + 1 : Math.min(fastest, Math.round(Math.log2(speed)));
  const choose = (power: number) => player.setSpeed(power > fastest ? FLAT_OUT : 2 ** power);
  return html`<div class="speed" part="speed" title=${say(boardText.speed.hint)}>
    ${icon(Gauge)}
    <input type="range" aria-label=${say(boardText.speed.label)} aria-valuetext=${text} min=${slowest} max=${fastest + 1}
      .value=${live(String(notch))} @input=${(event: Event) => choose(Number(valueIn(event)))} />
    <span><b>${reached || text}</b>${reached ? html`<small>${asked}</small>` : nothing}</span>
  </div>`;
}

export function counter({ say, language, status }: Player, what: "generation" | "population") {
  const count = status?.[what] ?? 0n;
  return html`<span class="counter ${what}" part="counter ${what}" title=${fullCount(count, language)}>
    <small>${say(boardText[what])}</small>
    <b>${shortCount(count, language)}</b>
  </span>`;
}

export const toolButtons = (player: Player, { move, draw, erase }: BoardCommands) =>
  [move, draw, erase].map((command) => commandButton(player, command));

export const viewButtons = (player: Player, { zoomIn, zoomOut, fit }: BoardCommands) => [
  commandButton(player, zoomIn, { class: "zoom" }),
  commandButton(player, zoomOut, { class: "zoom" }),
  commandButton(player, fit, { part: "fit" }),
];

/**
 * The controls for the axis and depth of a 3D slice. The slider spans the occupied slices and one more at each end.
 */
export function sliceControls(player: Player, commands: BoardCommands, { bounds }: Status) {
  const { say, viewer, language } = player;
  const { axis, depth } = viewer.camera;
  const [first, last] = [bounds?.min[axis] ?? depth, bounds?.max[axis] ?? depth];
  const number = (value: bigint) => shortCount(value, language, 6);
  const range = `${number(first)} … ${number(last)}`;
  const text = `${axis} = ${exactCount(depth, language)}`;
  const axisButton = (name: typeof axis) => html`<button type="button" part="button"
    aria-pressed=${name === axis} @click=${() => viewer.setAxis(name)}
    title=${say(boardText.slice.along(name))}>${name}</button>`;
  return html`<div class="slice" part="slice" role="group" aria-label=${say(boardText.slice.label)}>
    <div class="group">${AXES.map(axisButton)}</div>
    <div class="group depth">
      ${commandButton(player, commands.previousSlice)}
      ${bigSlider(say(boardText.slice.depth), text, [first - 1n, depth, last + 1n], (value) => viewer.setDepth(value))}
      ${commandButton(player, commands.nextSlice)}
    </div>
    <span class="counter"><small>${bounds ? say(boardText.slice.occupied(range)) : say(boardText.slice.empty)}</small>
      <b>${text}</b></span>
  </div>`;
}

/** What a screen reader is told: the cell under the cursor, or the state of the run when it changes. */
export function announcement({ say, status, viewer, language, running }: Player, toolbox: Toolbox): string {
  if (!status) return "";
  if (running) return say(boardText.running);
  const probed = toolbox.cursor && viewer.frame?.probed;
  if (probed) {
    const { x, y, z } = probed.at;
    const place = [x, y, ...(status.rule.grid === "3d" ? [z] : [])].join(", ");
    const state = status.rule.states[probed.state]?.name ?? "";
    return say(boardText.labelled(place, state));
  }
  const [generation, population] = [
    shortCount(status.generation, language),
    shortCount(status.population, language),
  ];
  return say(boardText.pausedAt(generation, population));
}
