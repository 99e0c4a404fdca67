/** A script's labels and caption. They are HTML over the canvas, so that screen readers can read them too. */
import { html, nothing } from "lit/html.js";
import type { Player } from "../client/player.ts";
import type { LabelColours } from "../paint/label-drawing.ts";
import { type PlacedLabel, placeLabels } from "../paint/labels.ts";

export function labels({ scripted, status, viewer }: Player, labelColours: LabelColours | null) {
  if (!scripted || !status || !labelColours) return nothing;
  const draw = ({ text, x, y, size, opacity, colour }: PlacedLabel) => {
    // A Content-Security-Policy may forbid the `style` attribute, but never the `style` property.
    const style = `left:${x}px;top:${y}px;font-size:${size}px;opacity:${viewer.ready ? opacity : 0};color:${labelColours.of(colour)}`;
    return html`<p part="label" .style=${style}>${text}</p>`;
  };
  return html`<div class="labels" .style=${`color:${labelColours.of()};--_halo:${labelColours.halo}`}>
    ${placeLabels(scripted, status.generation, viewer.lattice).map(draw)}
    <div aria-live="polite" .style=${status.caption && `margin-top:${viewer.margins().top}px`}>${
      status.caption && html`<span part="caption">${status.caption}</span>`
    }</div></div>`;
}
