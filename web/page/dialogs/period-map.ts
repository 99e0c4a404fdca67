/** A picture of an oscillator in which each cell is coloured by the period with which it repeats. */
import { html, svg } from "lit/html.js";
import type { Grid } from "../../../wasm/bindings/types.ts";
import type { Activity } from "../../../wasm/objects/activity.ts";
import type { Say } from "../../client/words.ts";
import { ROW_HEIGHTS } from "../../geometry/lattice.ts";
import { analysisText } from "../../messages/index.ts";

/** Hues a golden angle apart stay distinct however many there are. Cells that never change are grey. */
const colourOf = (period: number, rank: number) =>
  period === 1 ? "#8a919c" : `hsl(${(205 + 137.5 * rank) % 360} 70% 50%)`;

export function periodMap({ periods }: Activity, grid: Grid, say: Say) {
  const isHexagonal = grid === "hexagonal";
  const low = { x: Number.POSITIVE_INFINITY, y: Number.POSITIVE_INFINITY };
  const high = { x: Number.NEGATIVE_INFINITY, y: Number.NEGATIVE_INFINITY };
  const dot = ([across, down]: [number, number, number]) => {
    const [x, y] = isHexagonal ? [across - down / 2, down * ROW_HEIGHTS.hexagonal] : [across, down];
    [low.x, low.y] = [Math.min(low.x, x), Math.min(low.y, y)];
    [high.x, high.y] = [Math.max(high.x, x), Math.max(high.y, y)];
    return `M${x} ${y}h0`;
  };
  const layers = periods.toReversed().map(([period, cells], rank) => ({
    colour: colourOf(period, rank),
    path: cells.map(dot).join(""),
    label: say(analysisText.identify.cellsOfPeriod(period, cells.length)),
  }));
  const title = say(analysisText.identify.cellsByPeriod);
  return html`<figure class="period-map">
    <svg role="img" aria-label=${title} viewBox="${low.x - 2} ${low.y - 2} ${high.x - low.x + 4} ${high.y - low.y + 4}"
      stroke-width="0.9" stroke-linecap=${isHexagonal ? "round" : "square"}>
      ${layers.map(({ colour, path }) => svg`<path stroke=${colour} d=${path} />`)}
    </svg>
    <figcaption class="row"><span class="muted">${title}</span>${layers.map(
      ({ colour, label }) =>
        html`<span><svg aria-hidden="true" viewBox="0 0 1 1"><rect width="1" height="1" stroke="none" fill=${colour} /></svg>${label}</span>`,
    )}</figcaption>
  </figure>`;
}
