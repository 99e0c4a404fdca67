/** A row of a description list, which is left out if its value is empty. */
import { html, nothing } from "lit/html.js";

export const fact = (name: string, value: unknown) =>
  value ? html`<dt>${name}</dt><dd>${value}</dd>` : nothing;
