/** Reads a LifeViewer script. It never fails: a command that it cannot read or obey is listed as skipped. */
import { CELL_COMMANDS, isCommand, SWITCHES } from "./commands.ts";
import { PasteParser } from "./paste-parser.ts";
import type { Label, Script, Waypoint } from "./script.ts";
import { themeColours } from "./themes.ts";
import { isCount, opensScript, Words } from "./words.ts";

/** The most labels, the most waypoints and the most pastes that a script may have. */
export const MOST_ITEMS = 1000;
const LATEST_START = 2 ** 20;
const LONGEST_PAUSE = 3600;
const DEFAULT_STEPS_PER_SECOND = 60;

/** The commands that imply playback, and so give the script LifeViewer's default speed. */
const PLAYBACK_COMMANDS = /^(AUTOSTART|STOP|LOOP|STEP|T|TRACK|TRACKLOOP)$/;

/** The pixels for each cell at one of LifeViewer's zooms, where −n means 1/n. */
const pitchOf = (zoom: number) => (zoom < 0 ? -1 / zoom : zoom);

class Parser {
  readonly script: Script = {
    step: 1,
    waypoints: [{ generation: 0, seconds: 0 }],
    labels: [],
    gridMajor: 10,
    colours: {},
    pastes: [],
    skipped: [],
    skippedCells: [],
  };
  /** The waypoint that camera commands change. After POI, which is skipped, this is a dummy that is never shown. */
  #waypoint = this.script.waypoints[0];
  #stepsPerSecond: number | undefined;
  readonly #labelStyle: Omit<Label, "x" | "y" | "pitch" | "text"> = { size: 18, alpha: 1 };
  readonly #pastes: PasteParser;
  #isInProse = false;

  constructor(private readonly words: Words) {
    const { script } = this;
    this.#pastes = new PasteParser(words, MOST_ITEMS);
    while (words.next) {
      const caption = words.text();
      if (caption !== undefined) this.#waypoint.caption = caption;
      else this.#command(words.take() as string);
    }
    if (words.isCutShort) script.skippedCells.push("[…]");
    script.speed = this.#stepsPerSecond && this.#stepsPerSecond * script.step;
    script.pastes = this.#pastes.pastes;
  }

  #command(word: string): void {
    if (!isCommand(word)) {
      this.#unknown(word);
      return;
    }
    this.#isInProse = false;
    const name = word.toUpperCase();
    // Many commands are also plain words, such as "title" and "time", so one in lower case with no value may be
    // prose.
    const isProse = word !== name && !this.words.isAtValue && !SWITCHES.has(name) && !CELL_COMMANDS.has(name);
    const isObeyed = this.#obey(name);
    if (!isObeyed && isProse) return;
    if (PLAYBACK_COMMANDS.test(name)) this.#stepsPerSecond ??= DEFAULT_STEPS_PER_SECOND;
    if (!isObeyed) this.#skip(name);
  }

  /** A word in capitals is taken for a command of a newer LifeViewer, unless it stands among plain words. */
  #unknown(word: string): void {
    const { next = "", isAtValue } = this.words;
    if (!/\p{L}/u.test(word)) return;
    const isBeforeProse = /\p{Ll}/u.test(next) && !isAtValue && !isCommand(next);
    this.#isInProse ||= isBeforeProse || !/^[A-Z]{3}[A-Z\d]{0,28}$/.test(word);
    if (!this.#isInProse) this.#skip(word);
  }

  #name(): string {
    return this.words.take()?.toUpperCase() ?? "";
  }

  #skip(name: string): void {
    const { words, script } = this;
    const list = CELL_COMMANDS.has(name) || name.startsWith("PASTE") ? script.skippedCells : script.skipped;
    if (!list.includes(name) && list.length < MOST_ITEMS) list.push(name);
    if (name === "POI") this.#waypoint = { generation: 0, seconds: 0 };
    if (name === "TITLE") words.text();
    words.take(
      /^(LINEAR|BEZIER)$/.test(name) ? /^(all|x|y|zoom)$/i : /^(on|off|fixed|all|left|right|center)$/i,
    );
  }

  /** Reads a command's values and applies it. The result is falsy if the command has to be skipped. */
  #obey(name: string): unknown {
    const { words, script } = this;
    if (/^COLOU?R$/.test(name)) return this.#colour();
    if (name === "RLE") return this.#pastes.namePiece();
    if (name === "RECIPE") return this.#pastes.nameRecipe();
    if (name === "PASTE") return this.#pastes.paste();
    if (name === "PASTET") return this.#pastes.setTiming();
    if (name === "PASTEMODE") return this.#pastes.setMode();
    if (name === "PASTEDELTA") return this.#pastes.setDrift();
    const isOn = !words.take(/^(off|fixed)$/i);
    const isRelative = words.next?.startsWith("+");
    const numbers = words.numbers();
    const [a = Number.NaN, b = Number.NaN, c = Number.NaN] = numbers;
    const [labelStyle, waypoint] = [this.#labelStyle, this.#waypoint];
    const last = script.waypoints.at(-1) as Waypoint;
    // The speed and the appearance hold for the whole run, so a later waypoint cannot change them.
    const isOpening = waypoint === script.waypoints[0] || (waypoint === last && !last.generation);
    const set = <T extends object>(target: T, changes: Partial<T>) => Object.assign(target, changes);
    const newWaypoint = (generation: number, seconds: number) => {
      this.#waypoint = { generation, seconds };
      return script.waypoints.length < MOST_ITEMS && script.waypoints.push(this.#waypoint);
    };
    switch (name) {
      case "AUTOSTART":
      case "AUTOFIT":
      case "GRID":
        return (isOpening || name === "AUTOSTART") && set(script, { [name.toLowerCase()]: isOn });
      case "STOP":
      case "LOOP":
        return (!isOn || isCount(a)) && set(script, { [name.toLowerCase()]: a || undefined });
      case "STARTFROM":
        return isCount(a) && a <= LATEST_START && set(script, { startFrom: a });
      case "GPS":
        if (!isOpening || !(a > 0)) return false;
        this.#stepsPerSecond = a;
        return true;
      case "STEP":
        return isOpening && isCount(a - 1) && set(script, { step: a });
      case "X":
      case "Y":
        return numbers.length && set(waypoint, { [name.toLowerCase()]: a });
      case "Z":
      case "ZOOM":
        return a && set(waypoint, { zoom: Math.log2(pitchOf(a)) });
      case "TRACK":
        return numbers.length > 1 && set(script, { track: [a, b] });
      case "TRACKLOOP":
        return numbers.length > 2 && isCount(a - 1) && set(script, { loop: a, track: [b, c] });
      case "T": {
        const generation = isRelative ? last.generation + a : a;
        return isCount(generation - last.generation) && newWaypoint(generation, 0);
      }
      case "PAUSE":
        return a >= 0 && a <= LONGEST_PAUSE && newWaypoint(last.generation, a);
      case "LABEL": {
        const fixed = words.take(/^fixed$/i) && { fixed: true };
        const text = words.text();
        const isWhole = text !== undefined && c && script.labels.length < MOST_ITEMS;
        return (
          isWhole &&
          script.labels.push({ ...labelStyle, ...(fixed || {}), x: a, y: b, pitch: pitchOf(c), text })
        );
      }
      case "LABELSIZE":
        return a > 0 && set(labelStyle, { size: Math.min(a, 128) });
      case "LABELALPHA":
        return a >= 0 && set(labelStyle, { alpha: a });
      case "LABELT":
        return (
          (words.take(/^all$/i) || b >= a) && set(labelStyle, { shown: b >= a ? [a, b, c || 0] : undefined })
        );
      case "LABELTRACK":
        return (!isOn || numbers.length > 1) && set(labelStyle, { drift: isOn ? [a, b] : undefined });
      case "GRIDMAJOR":
        return isCount(a) && set(script, { gridMajor: a });
      case "THEME": {
        const theme = numbers.length ? a : this.#name();
        const colours = themeColours(theme);
        if (isOpening && colours) script.colours = { ...colours, ...script.colours };
        return isOpening && (colours || theme === "CUSTOM");
      }
      case "XOFFSET":
      case "YOFFSET":
        return a === 0;
      default:
        return false;
    }
  }

  #colour(): boolean {
    const { words, script } = this;
    const what = words.take(/^\w{1,30}$/)?.toLowerCase();
    const channels = words.numbers();
    const colour = channels.length === 3 ? `rgb(${channels})` : words.take(/^(#[\da-f]{6}|[a-z]{3,20})$/i);
    if (!what || !colour) return false;
    if (what === "label") this.#labelStyle.colour = colour;
    else if (what === "dead" || what === "0") script.colours.background ??= colour;
    else if (/^(alive|background|grid|gridmajor|[1-9]\d{0,2})$/.test(what)) script.colours[what] = colour;
    else this.#skip(`COLOR_${what.toUpperCase()}`);
    return true;
  }
}

/** The script in a pattern's comments, or null if there is none. */
export const parseScript = (comments: string[]): Script | null =>
  comments.some(opensScript) ? new Parser(new Words(comments)).script : null;
