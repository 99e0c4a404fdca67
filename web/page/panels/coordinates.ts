/** Shows the coordinates of the cell under the pointer while selecting or pasting, or always if the user asks. */
import "./building.css";
import { html, nothing } from "lit/html.js";
import { Crosshair } from "lucide";
import type { Axis, Point } from "../../../wasm/bindings/types.ts";
import { exactCount } from "../../client/numbers.ts";
import { axesOf, inSpace } from "../../geometry/lattice.ts";
import { panelsText } from "../../messages/index.ts";
import type { Contribution, Page } from "../feature.ts";
import type { PageCommand, Workspace } from "../workspace/workspace.ts";

export const coordinatesOf = ({ language }: Workspace, point: Point, axes: readonly Axis[]) =>
  axes.map((axis) => `${axis} = ${exactCount(point[axis], language)}`).join(", ");

export function coordinates(workspace: Workspace, { boardCanvas: { canvas } }: Page): Contribution {
  const { viewer, toolbox } = workspace;
  let isAlwaysShown = false;
  /** The pointer's position as fractions of the canvas, which stay right when the view moves under it. */
  let pointer: [number, number] | null = null;
  const isShown = () => isAlwaysShown || workspace.command("select").pressed?.();

  function cell() {
    const { lattice } = viewer;
    const { width, height } = lattice.screen;
    return toolbox.cursor ?? (pointer && lattice.cellAt(pointer[0] * width, pointer[1] * height));
  }

  function follow(event: PointerEvent): void {
    // A finger "leaves" as soon as it is lifted, but its last cell should stay on show.
    if (event.type === "pointerleave" && event.pointerType === "touch") return;
    const { offsetX, offsetY, type } = event;
    pointer = type === "pointerleave" ? null : [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
    if (isShown()) workspace.changed();
  }
  for (const type of ["pointerdown", "pointermove", "pointerleave"] as const)
    canvas.addEventListener(type, follow);

  function corner() {
    const at = isShown() && (cell() ?? (isAlwaysShown && viewer.middle));
    const axes = axesOf(workspace.status.rule.grid);
    return at
      ? html`<small class="coordinates">${coordinatesOf(workspace, inSpace(at, viewer.camera), axes)}</small>`
      : nothing;
  }

  const command: PageCommand = {
    get label() {
      return isAlwaysShown ? panelsText.coordinates.hide : panelsText.coordinates.show;
    },
    icon: Crosshair,
    place: "menu: build",
    run() {
      isAlwaysShown = !isAlwaysShown;
      workspace.changed();
    },
  };
  return { commands: { coordinates: command }, corner };
}
