/** Draws the population chart on a canvas. Measured generations form a line, and the rest are shaded. */
import type { Language } from "../../../wasm/messages/message.ts";
import { shortCount } from "../../client/numbers.ts";
import { toSteps } from "../../client/widgets.ts";
import { css, mix, type Rgba, type Theme } from "../../paint/palette.ts";
import type { Populations, Span } from "../../worker/page/populations.ts";

export interface Line {
  colour: Rgba;
  width: number;
  dashed?: boolean;
}

interface Chart {
  populations: Populations;
  /** The style of the line for each count of a span. A null leaves that count out. */
  lines: (Line | null)[];
  present: bigint;
  theme: Theme;
  language: Language;
}

const PAD = { top: 8, right: 10, bottom: 20 };
const X_STEPS = 10_000;

/** The top of the scale: the first of 2, 4, 6, 8, 10, 20… that is not below `count`. Its half is round too. */
function roundUp(count: number): bigint {
  const tens = 10n ** BigInt(Math.max(0, Math.floor(Math.log10(count || 1))));
  return [2n, 4n, 6n, 8n, 10n].map((digit) => digit * tens).find((top) => Number(top) >= count) ?? 10n * tens;
}

/** Labels both ends of the time axis. If they would round to the same text, the second gives the distance. */
export function timeLabels(first: bigint, last: bigint, language: Language): [string, string] {
  const [from, to] = [shortCount(first, language, 7), shortCount(last, language, 7)];
  return [from, first === last ? "" : from === to ? `+${shortCount(last - first, language, 7)}` : to];
}

export function drawChart(
  canvas: HTMLCanvasElement,
  { populations, lines, present, theme, language }: Chart,
): void {
  const { first, last, measured, seen } = populations;
  const { clientWidth: width, clientHeight: height } = canvas;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const tint = (amount: number) => css(mix(theme.background, theme.cell, amount));
  context.scale(devicePixelRatio, devicePixelRatio);
  context.font = "12px system-ui, sans-serif";

  const greatest = Math.max(...[...measured, ...seen].map(({ most }) => Math.max(...most)), 1);
  const top = roundUp(Math.min(greatest, Number.MAX_VALUE / 10));
  const levels = [0n, top / 2n, top].map((level) => [Number(level), shortCount(level, language, 6)] as const);
  const left = 6 + Math.max(...levels.map(([, text]) => context.measureText(text).width));
  const [right, bottom] = [width - PAD.right, height - PAD.bottom];
  const x = (generation: bigint) =>
    left + ((right - left) * toSteps(generation, first, last, X_STEPS)) / X_STEPS;
  const y = (count = 0) => bottom - (bottom - PAD.top) * Math.min(1, count / Number(top));

  const known = measured.at(-1)?.to ?? first;
  context.fillStyle = tint(0.09);
  if (known < last) context.fillRect(x(known), PAD.top, right - x(known), bottom - PAD.top);
  context.textAlign = "right";
  for (const [level, text] of levels) {
    context.fillStyle = tint(0.15);
    context.fillRect(left, Math.round(y(level)), right - left, 1);
    context.fillStyle = tint(0.7);
    context.fillText(text, left - 5, y(level) + 4);
  }
  const [from, to] = timeLabels(first, last, language);
  context.fillText(to, right, height - 4);
  context.textAlign = "left";
  context.fillText(from, left, height - 4);
  if (present < last) context.fillRect(x(present), PAD.top, 1, bottom - PAD.top);

  lines.forEach((line, i) => {
    if (!line) return;
    const { colour, width, dashed } = line;
    const along = (spans: Span[], edge: "least" | "most") =>
      spans.map((span) => [x((span.from + span.to) / 2n), y(span[edge][i])]);
    context.fillStyle = context.strokeStyle = css(colour);
    Object.assign(context, { lineWidth: width, lineJoin: "round", lineCap: "round" });
    context.setLineDash(dashed ? [4, 5] : []);
    // Where a span holds several generations, the line widens to a band from their least to their greatest.
    const isBand = measured.some((span) => span.from < span.to);
    const points = [...along(measured, "most"), ...(isBand ? along(measured, "least").reverse() : [])];
    const path = new Path2D(points.length ? `M${points[0]}L${points.join("L")}` : "");
    context.stroke(path);
    context.globalAlpha = 0.5;
    if (isBand) context.fill(path);
    context.globalAlpha = 1;
    for (const [across = 0, down = 0] of along(measured.length === 1 ? [...measured, ...seen] : seen, "most"))
      context.fillRect(across - 1.5, down - 1.5, 3, 3);
  });
}
