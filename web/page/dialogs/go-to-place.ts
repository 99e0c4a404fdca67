/** The dialog that moves the view to given coordinates, or to an edge of the pattern. */
import { html, nothing } from "lit/html.js";
import { MapPin } from "lucide";
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Axis, Point } from "../../../wasm/bindings/types.ts";
import { centredOn, HOME } from "../../geometry/camera.ts";
import { axesOf, eachAxis, inSpace, onPlane, PLANES } from "../../geometry/lattice.ts";
import { commonText, dialogsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import type { Field, Workspace } from "../workspace/workspace.ts";
import { parseSigned } from "./go-to.ts";

/** Centres the view on a cell, zooms in if it would be too small to see, and puts the cursor on it. */
function showCell({ viewer, toolbox }: Workspace, point: Point): void {
  const { axis, zoom } = viewer.camera;
  const cell = onPlane(point, axis);
  const camera = { ...centredOn(viewer.camera, cell), depth: point[axis], zoom: zoom < 2 ? HOME.zoom : zoom };
  viewer.centreOn(camera);
  toolbox.cursor = cell;
  viewer.probe(cell);
}

function parseCoordinate(text: string): bigint {
  try {
    return parseSigned(text);
  } catch {
    return fail("BAD_ARGUMENT", dialogsText.goToPlace.notACoordinate(text));
  }
}

export function goToPlace(workspace: Workspace): Contribution {
  const { say, viewer } = workspace;
  const go = (find: () => Point | null | Promise<Point | null>) =>
    workspace.handler(async () => {
      const point = await find();
      if (point) showCell(workspace, point);
      workspace.finishDialog();
    });
  const edge = (label: string, axis: Axis, end: "min" | "max") =>
    html`<button type="button" class="soft" @click=${go(() => workspace.call("outermostCell", axis, end))}>${label}</button>`;

  function run(): void {
    const here = inSpace(viewer.middle, viewer.camera);
    const axes = axesOf(workspace.status.rule.grid);
    const [across, down] = PLANES[viewer.camera.axis];
    const read = (field: Field) =>
      eachAxis((axis) => (axes.includes(axis) ? parseCoordinate(field(axis)) : 0n));
    const input = (axis: Axis) =>
      html`<label>${axis}<input name=${axis} value=${String(here[axis])} required ?autofocus=${axis === "x"}
        autocomplete="off" @focus=${(event: Event) => (event.target as HTMLInputElement).select()} /></label>`;
    workspace.showDialog({
      title: label,
      body: (field) => html`<form class="row" @submit=${go(() => read(field))}>
          ${axes.map(input)}
          <button class="primary">${say(commonText.go)}</button>
        </form>
        ${
          workspace.status.bounds
            ? html`<h3>${say(dialogsText.goToPlace.edges)}</h3>
              <div class="row">
                ${edge(say(dialogsText.goToPlace.left), across, "min")}${edge(say(dialogsText.goToPlace.top), down, "min")}
                ${edge(say(dialogsText.goToPlace.right), across, "max")}${edge(say(dialogsText.goToPlace.bottom), down, "max")}
              </div>`
            : nothing
        }`,
    });
  }
  const label = dialogsText.goToPlace.title;
  return { commands: { goToPlace: { label, icon: MapPin, keys: ["l"], place: "menu: inspect", run } } };
}
