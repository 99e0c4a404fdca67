/** The population graph: one line for the whole, and one for each colour and for zombies. */
import { html, nothing } from "lit/html.js";
import { X } from "lucide";
import uPlot from "uplot";
import type { RuleInfo, StateInfo } from "../../wasm/types.ts";
import { button } from "../element/widgets.ts";
import { brief } from "../element/words.ts";
import type { Painter } from "../view/painter.ts";
import { css, type Look, mix } from "../view/palette.ts";
import type { Status } from "../worker/protocol.ts";
import { phone, player, redraw, sideways, stage, t } from "./app.ts";
import { colourName } from "./describe.ts";

const MOST_SAMPLES = 600;
const REDRAW_MILLISECONDS = 100;

interface Line {
  label: string;
  /** The state whose colour it has. */
  state: number;
  dashed?: boolean;
  counts(state: StateInfo): boolean;
}

let samples: Pick<Status, "generation" | "population" | "census">[] = [];
let sampledFor = "";
let shown = false;
let plot: { chart: uPlot; painter: Painter; language: string } | null = null;
let drawDue = false;
const holder = document.createElement("div");

export const graphShown = () => shown;

export function toggleGraph(): void {
  shown = !shown;
  draw();
  redraw();
}

function linesOf({ states, colours, zombies }: RuleInfo): Line[] {
  const lines: Line[] = [];
  for (let colour = 0; colours && colour < 8; colour++) {
    lines.push({
      label: colourName(colour),
      state: 1 + colour,
      counts: (s) => s.alive && s.colour === colour,
    });
  }
  const zombie = states.findIndex(({ kind }) => kind === "zombie");
  if (zombies)
    lines.push({ label: "zombies", state: zombie, dashed: true, counts: (s) => s.kind === "zombie" });
  return lines;
}

function makeChart({ rule, looks, theme }: Painter): uPlot {
  const compact = (_: uPlot, ticks: number[]) =>
    ticks.map((n) => (Number.isInteger(n) ? brief(BigInt(n), player.language, 6) : ""));
  const axis = {
    stroke: css(mix(theme.background, theme.cell, 0.7)),
    grid: { stroke: css(mix(theme.background, theme.cell, 0.12)), width: 1 },
    ticks: { show: false },
    values: compact,
  };
  const series = linesOf(rule).map(({ label, state, dashed }) => ({
    label,
    stroke: css((looks[state] as Look).colour),
    dash: dashed ? [5, 3] : [],
    // The page's own legend names the colours.
    class: dashed ? undefined : "unseen",
  }));
  const total = {
    label: "population",
    stroke: css(rule.colours ? theme.accent : theme.cell),
    width: rule.colours ? 3 : 2,
  };
  return new uPlot(
    {
      width: sideways.matches ? 270 : phone.matches ? 310 : 340,
      height: phone.matches ? 96 : 140,
      cursor: { show: false },
      legend: { live: false, show: series.length > 0 },
      scales: { x: { time: false }, y: { range: (_, __, max) => [0, Math.max(1, max * 1.05)] } },
      axes: [
        { ...axis, size: 24, space: 70 },
        { ...axis, size: 58, space: 24 },
      ],
      series: [{}, ...[total, ...series].map((line) => ({ width: 1.5, points: { show: false }, ...line }))],
    },
    undefined,
    holder,
  );
}

function drawSoon(): void {
  if (!drawDue) setTimeout(draw, REDRAW_MILLISECONDS);
  drawDue = true;
}

function draw(): void {
  drawDue = false;
  const { painter } = stage;
  if (!shown || !painter) return;
  if (plot?.painter !== painter || plot.language !== player.language) {
    plot?.chart.destroy();
    plot = { chart: makeChart(painter), painter, language: player.language };
  }
  const { states } = painter.rule;
  const sum = (census: number[], { counts }: Line) =>
    states.reduce((n, state, i) => (counts(state) ? n + (census[i] ?? 0) : n), 0);
  plot.chart.setData([
    samples.map(({ generation }) => Number(generation)),
    samples.map(({ population }) => Number(population)),
    ...linesOf(painter.rule).map((line) => samples.map(({ census }) => sum(census, line))),
  ]);
}

player.on("status", ({ generation, population, census, rule, first }) => {
  const run = `${rule.text} ${first}`;
  if (run !== sampledFor) samples = [];
  sampledFor = run;
  // Going back, or editing, rewrites the graph from there.
  samples.length = samples.findLastIndex((sample) => sample.generation < generation) + 1;
  if (samples.length >= MOST_SAMPLES) samples = samples.filter((_, i) => i % 2 === 0);
  samples.push({ generation, population, census });
  if (shown) drawSoon();
});

export function graphCard() {
  if (!shown) return nothing;
  if (plot?.painter !== stage.painter) drawSoon();
  return html`<section class="card panel graph" aria-label=${t("Population graph", "Courbe de population")}>
    <div class="heading"><h2>Population</h2>${button(X, t("Close the graph", "Fermer la courbe"), toggleGraph)}</div>
    ${holder}
  </section>`;
}
