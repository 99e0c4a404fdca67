/** The volume on screen. It draws a frame only when something has changed or is moving. */
import { Rotate3d, Scissors } from "lucide";
import { Vector2 } from "three";
import type { Faces, FacesRequest } from "../../wasm/api/faces.ts";
import type { Message } from "../../wasm/messages/message.ts";
import { setCanvasRole } from "../client/canvas-role.ts";
import { type Command, directionOf } from "../client/commands.ts";
import { isDrag } from "../client/pointer.ts";
import { prefersReducedMotion } from "../element/attributes.ts";
import type { Film, Volume, VolumeHost } from "../element/volume-script.ts";
import { NO_MARGINS } from "../geometry/camera.ts";
import { eachAxis, inSpace } from "../geometry/lattice.ts";
import { panelsText } from "../messages/index.ts";
import type { Painter } from "../paint/painter.ts";
import { type Colours, coloursOf } from "./colours.ts";
import { type Detail, DetailChooser, FULL_DETAIL } from "./detail.ts";
import { Feed } from "./feed.ts";
import { filmOf } from "./film.ts";
import { Framing } from "./framing.ts";
import { Orbit } from "./orbit.ts";
import { Picture, type Shot } from "./picture.ts";
import type { Renderer } from "./renderer.ts";
import { countOf, cubeOn } from "./surface.ts";

/** A picture that has not changed for this long is drawn again in full detail. */
const REST_MILLISECONDS = 400;

export class VolumeView implements Volume {
  readonly canvas = document.createElement("canvas");
  readonly #context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  readonly #feed: Feed;
  readonly #orbit: Orbit;
  readonly #picture: Picture;
  readonly #framing = new Framing();
  readonly #chooser = new DetailChooser();
  #isVisible = false;
  /** As in `FacesRequest`. The side that is cut away is the one that the reader last chose to look from. */
  #cutSide = 0;
  #faces: Faces | undefined;
  #painter: Painter | null = null;
  #colours: Colours | undefined;
  /** What the last picture depended on, besides its faces, its colours and the viewpoint. */
  #setting = "";
  #isStale = false;
  #animationFrame = 0;
  /** When the last animation frame began, if it drew. */
  #drawnAt: number | null = null;
  #restTimer: ReturnType<typeof setTimeout> | undefined;

  readonly commands: Volume["commands"] = {
    cutAway: {
      label: panelsText.volume.cutAway,
      icon: Scissors,
      pressed: () => this.#cutSide !== 0,
      run: () => this.#setCut(!this.#cutSide),
    },
    turn: {
      label: panelsText.volume.turn,
      icon: Rotate3d,
      pressed: () => this.#orbit.isTurning,
      run: () => {
        this.#orbit.isTurning = !this.#orbit.isTurning;
        this.host.player.changed();
      },
    },
  };

  constructor(
    private readonly host: VolumeHost,
    private readonly renderer: Renderer,
  ) {
    const { canvas } = this;
    canvas.part.add("canvas");
    this.#feed = new Feed(host.player);
    this.#picture = new Picture(renderer);
    this.#orbit = new Orbit(canvas, host.allowed, () => {
      this.#isStale = true;
      this.#setCut(this.#cutSide !== 0);
    });
    this.#takeOverCommands();
    this.#listenToClicks();
    host.player.on("change", () => this.#update());
    new ResizeObserver(this.#redraw).observe(canvas);
    new IntersectionObserver((entries) => this.#setVisible(Boolean(entries.at(-1)?.isIntersecting))).observe(
      canvas,
    );
  }

  get problem(): Message | null {
    return this.renderer.problem;
  }

  get notice(): Message | null {
    return this.#feed.latest?.faces.isWhole === false ? panelsText.volume.partial : null;
  }

  get marksSlice(): boolean {
    return this.#cutSide !== 0 || !this.host.isAlone();
  }

  fit(): void {
    this.#framing.forget();
    this.#faces = undefined;
    this.#orbit.goHome();
  }

  film(): Film {
    const look = { eye: this.#orbit.eye.clone(), colours: this.#currentColours, isYUp: this.#isYUp };
    return filmOf(new Picture(this.renderer), this.#framing.clone(), this.#request, look);
  }

  get #isTurning(): boolean {
    return this.#orbit.isTurning && !this.host.isCovered?.();
  }

  get #isYUp(): boolean {
    return this.host.isYUp?.() ?? false;
  }

  get #currentColours(): Colours {
    const painter = this.host.boardCanvas.painter as Painter;
    if (painter !== this.#painter || !this.#colours) this.#colours = coloursOf(painter);
    this.#painter = painter;
    return this.#colours;
  }

  get #request(): FacesRequest {
    const { middle, camera } = this.host.player.viewer;
    return {
      focus: inSpace(middle, camera),
      cut: { axis: camera.axis, depth: camera.depth, side: this.#cutSide },
    };
  }

  #setCut(isCut: boolean): void {
    const { player } = this.host;
    const { axis } = player.viewer.camera;
    const isFlipped = axis !== "x" && !this.#isYUp;
    this.#cutSide = isCut ? (this.#orbit.eye[axis] < 0 === isFlipped ? 1 : -1) : 0;
    player.changed();
  }

  #takeOverCommands(): void {
    const { pan, zoomIn, zoomOut, fit } = this.host.commands;
    const takeOver = (command: Command, run: Command["run"]) => {
      const usual = command.run;
      command.run = (key) => (this.host.isAlone() || this.canvas.matches(":focus") ? run(key) : usual(key));
    };
    takeOver(pan, (key) => this.#orbit.step(...directionOf(key)));
    takeOver(zoomIn, () => this.#orbit.zoom(0.5));
    takeOver(zoomOut, () => this.#orbit.zoom(-0.5));
    const fitSlice = fit.run;
    fit.run = () => {
      this.fit();
      return fitSlice();
    };
  }

  #listenToClicks(): void {
    let press: PointerEvent | null = null;
    this.canvas.addEventListener("pointerdown", (event) => {
      press = event.isPrimary && !event.button ? event : null;
    });
    this.canvas.addEventListener("pointermove", (event) => {
      if (press && isDrag(press, event)) press = null;
    });
    this.canvas.addEventListener("click", (event) => press && this.#clickAt(event));
  }

  #clickAt({ clientX, clientY }: MouseEvent): void {
    const { player, allowed, isAlone, onCube } = this.host;
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const point = new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height);
    const isDebris = (state: number) => player.status?.rule.states[state]?.kind === "corpse";
    const corner = this.#faces?.box?.min;
    const place = this.#faces && cubeOn(this.#picture.rayThrough(point), this.#faces, isDebris);
    if (!corner || !place) return;
    const cube = eachAxis((axis) => corner[axis] + BigInt(place[axis]));
    const { axis } = player.viewer.camera;
    if (allowed.pointer()) {
      this.#orbit.hold();
      player.viewer.setDepth(cube[axis]);
      // When the volume is shown alone, it is cut open so that the chosen slice can be seen.
      if (isAlone()) this.#setCut(true);
    }
    onCube(cube);
  }

  #setVisible(isVisible: boolean): void {
    if (isVisible === this.#isVisible) return;
    this.#isVisible = isVisible;
    this.#orbit.setListening(isVisible);
    if (isVisible) {
      this.renderer.watchers.add(this.#redraw);
      this.#redraw();
    } else {
      // A volume that is hidden by a lost context must still hear of its return.
      if (!this.problem) this.renderer.watchers.delete(this.#redraw);
      clearTimeout(this.#restTimer);
      this.#faces = undefined;
      this.#feed.forget();
      this.#framing.forget();
      this.#picture.release();
      this.canvas.width = this.canvas.height = 0;
    }
  }

  readonly #redraw = () => {
    this.#isStale = true;
    this.host.player.changed();
  };

  #update(): void {
    if (!this.#isVisible || this.problem) return;
    const { player, allowed, boardCanvas } = this.host;
    const { canvas } = this;
    const isInteractive = allowed.pointer();
    setCanvasRole(canvas, isInteractive);
    canvas.setAttribute(
      "aria-label",
      player.say(panelsText.volume[isInteractive ? "instructions" : "title"]),
    );
    Object.assign(canvas.style, {
      cursor: isInteractive ? "grab" : "",
      touchAction: this.#orbit.touchAction,
    });

    const { axis, depth } = player.viewer.camera;
    if (this.#cutSide && axis !== this.#feed.latest?.request.cut.axis) this.#setCut(true);
    player.reportFailureOf(this.#feed.refresh(this.#request));
    const { latest } = this.#feed;
    const margins = Object.values(this.host.margins?.(canvas) ?? {});
    const setting = [this.marksSlice && [axis, depth], this.#isYUp, margins].join();
    this.#isStale ||=
      latest?.faces !== this.#faces || boardCanvas.painter !== this.#painter || setting !== this.#setting;
    this.#setting = setting;
    if (latest && latest.faces !== this.#faces) {
      this.#framing.follow(latest.faces, latest.request.cut.side !== 0);
      this.#chooser.setFaceCount(countOf(latest.faces.groups));
    }
    this.#faces = latest?.faces;
    if (this.#isStale || this.#isTurning) this.#animationFrame ||= requestAnimationFrame(this.#onFrame);
  }

  readonly #onFrame = () => {
    const now = performance.now();
    const elapsed = this.#drawnAt === null ? 0 : now - this.#drawnAt;
    if (elapsed) this.#noteFrame(elapsed);
    this.#drawnAt = null;
    this.#animationFrame = 0;
    const isTurning = this.#isTurning;
    if (!this.#isVisible || !this.#faces || !(this.#isStale || isTurning || this.#framing.isGliding)) return;

    // A tab that comes back from the background carries on from where it was.
    const seconds = Math.min(elapsed / 1000, 0.25);
    if (isTurning) this.#orbit.turn(seconds);
    this.#framing.glide(prefersReducedMotion() ? Number.POSITIVE_INFINITY : seconds);
    const { detail } = this.#chooser;
    this.#draw(detail);
    this.#isStale = false;
    this.#drawnAt = now;
    this.#animationFrame = requestAnimationFrame(this.#onFrame);
    clearTimeout(this.#restTimer);
    if (detail !== FULL_DETAIL) this.#restTimer = setTimeout(this.#onRest, REST_MILLISECONDS);
  };

  #noteFrame(milliseconds: number): void {
    this.#chooser.noteFrame(milliseconds);
    // A turn that nobody asked for must not make the whole page sluggish.
    if (!this.#chooser.isOverloaded || this.#orbit.wantsTurn) return;
    this.#orbit.hold();
    this.host.player.changed();
  }

  readonly #onRest = () => {
    // Full detail can take seconds on a slow machine, so it waits until the reader has let go.
    if (this.#animationFrame || this.host.player.running || this.canvas.matches(":active"))
      this.#restTimer = setTimeout(this.#onRest, REST_MILLISECONDS);
    else this.#draw(FULL_DETAIL);
  };

  #draw({ sharpness, layers }: Detail): void {
    const { canvas } = this;
    const faces = this.#faces;
    const ratio = Math.min(devicePixelRatio, FULL_DETAIL.sharpness);
    const [width, height] = [Math.round(canvas.clientWidth * ratio), Math.round(canvas.clientHeight * ratio)];
    if (!faces || !width || !height || this.problem) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const { top, right, bottom, left } = this.host.margins?.(canvas) ?? NO_MARGINS;
    this.#picture.draw(this.#context, {
      faces,
      colours: this.#currentColours,
      framed: this.#framing.sphere,
      eye: this.#orbit.eye,
      isYUp: this.#isYUp,
      slice: this.#sliceIn(faces),
      margins: { top: top * ratio, right: right * ratio, bottom: bottom * ratio, left: left * ratio },
      scale: sharpness / ratio,
      layers,
    });
  }

  /** The plane passes through the middle of the slice's cubes, or lies on their faces where they are cut open. */
  #sliceIn({ box }: Faces): Shot["slice"] {
    if (!box || !this.marksSlice) return null;
    const { axis, depth } = this.host.player.viewer.camera;
    return { axis, depth: Number(depth - box.min[axis]) + (1 + this.#cutSide) / 2, isFilled: !this.#cutSide };
  }
}
