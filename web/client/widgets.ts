/** Templates for icons, buttons and sliders. They know nothing of boards. */
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { createElement, type IconNode } from "lucide";

export const icon = (node: IconNode) => guard([node], () => createElement(node, { "aria-hidden": "true" }));

export interface ButtonOptions {
  /** The key that does the same, for the tooltip. */
  key?: string;
  pressed?: boolean;
  disabled?: boolean;
  /** Whether the label is shown beside the icon. */
  labelled?: boolean;
  class?: string;
  /** The button's name for `::part`, besides "button". */
  part?: string;
}

export function button(
  node: IconNode,
  label: string,
  act: () => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { key, pressed, disabled, labelled } = options;
  return html`<button type="button" class=${options.class ?? nothing} part="button ${options.part ?? ""}" aria-label=${labelled ? nothing : label}
    title=${key ? `${label} (${key})` : label} aria-pressed=${pressed ?? nothing} ?disabled=${disabled}
    @click=${act}>${icon(node)}${labelled ? html`<span>${label}</span>` : nothing}</button>`;
}

export const valueIn = (event: Event) => (event.target as HTMLInputElement).value;

/** Where `value` lies between two bigints, from 0 to `steps`. */
export function toSteps(value: bigint, first: bigint, last: bigint, steps: number): number {
  return last > first ? Number(((value - first) * BigInt(steps)) / (last - first)) : 0;
}

/** A slider over a range of any size: one notch per value when that fits, else a thousand notches. */
export function bigSlider(
  label: string,
  text: string,
  [first, value, last]: [bigint, bigint, bigint],
  choose: (value: bigint) => void,
): TemplateResult {
  const steps = Number(last - first < 1000n ? last - first : 1000n);
  // Rounding up here and down in `toSteps` makes each notch read back as itself.
  const at = (notch: bigint) => first + ((last - first) * notch + BigInt(steps - 1)) / BigInt(steps);
  const onInput = (event: Event) => steps && choose(at(BigInt(valueIn(event))));
  return html`<input type="range" aria-label=${label} title=${label} aria-valuetext=${text} min="0" max=${steps}
    .value=${live(String(toSteps(value, first, last, steps)))} @input=${onInput} />`;
}
