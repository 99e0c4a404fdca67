/** What the page opens on, and the autosave. A link is only visited: it replaces no work until it is edited. */
import { createStore, get, set } from "idb-keyval";
import type { Checkpoint } from "../worker/protocol.ts";
import { player, stage, status } from "./app.ts";
import { fromScene, isLink, readLink, type Scene, toScene } from "./links.ts";
import { DEFAULT_RULES, onShowcase, open, playUnlessStill, showcase } from "./opening.ts";
import { complain, notify } from "./toasts.ts";

/** Saves already made must open for ever: add a version, change none. */
interface Autosave extends Checkpoint {
  version: 1;
  scene: Scene;
  /** The rule, if the board only shows what the page opens that rule on. */
  showcase: string | null;
}

/** "earlier" holds work that a link, or a save that would not open, pushed aside. */
type Slot = "work" | "earlier";

const VIEW_SAVE_MILLISECONDS = 400;
const STORAGE_PATIENCE = 3000;

let store: ReturnType<typeof createStore> | undefined;
let checkpoint: Checkpoint | null = null;
/** While set, the board at this revision is not the user's work, and is not saved. */
let visiting: number | "starting" | null = "starting";
let writes = Promise.resolve();
let savedLook = "";
let warned = "";
let hasEarlier = false;

export const canRestoreEarlier = () => hasEarlier || typeof visiting === "number";
export const currentScene = () => toScene(stage.camera, player.speed, status().playing);

const lookNow = () => (onShowcase() ? status().rule.text : JSON.stringify(currentScene()));

function warn(en: string, fr: string): void {
  if (warned !== en) notify({ message: { en, fr }, alarming: true });
  warned = en;
}

async function stored<T>(use: (store: ReturnType<typeof createStore>) => Promise<T>): Promise<T | undefined> {
  try {
    store ??= createStore("vivarium", "autosave");
    return await use(store);
  } catch {
    warn(
      "This browser’s storage is full or blocked, so your work is not being saved. Use Share to keep it as a file.",
      "Le stockage du navigateur est plein ou bloqué : votre travail n’est pas enregistré. Utilisez Partager pour le garder dans un fichier.",
    );
    return undefined;
  }
}

const read = (slot: Slot) => stored((from) => get<Autosave>(slot, from));
const write = (slot: Slot, save: Autosave) => stored((to) => set(slot, save, to));

async function setAside(): Promise<void> {
  const work = await read("work");
  if (!work || work.showcase) return;
  await write("earlier", work);
  hasEarlier = true;
}

function forgetLink(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
}

function save(): void {
  if (!checkpoint || visiting === "starting" || visiting === status().revision) return;
  if (visiting !== null) {
    writes = writes.then(setAside);
    forgetLink();
  }
  visiting = null;
  // An example left running in one tab must not keep overwriting the work done in another.
  if (onShowcase() && savedLook === lookNow()) return;
  savedLook = lookNow();
  const scene = currentScene();
  const work: Autosave = {
    version: 1,
    ...checkpoint,
    scene,
    showcase: onShowcase() ? status().rule.text : null,
  };
  writes = writes.then(() => write("work", work));
}

async function watch({ camera, speed, playing }: ReturnType<typeof fromScene>): Promise<void> {
  stage.moveTo(camera);
  player.setSpeed(speed);
  if (playing) await playUnlessStill();
  else await player.call("pause");
}

async function restore(work: Autosave | undefined): Promise<void> {
  if (work && work.version !== 1) throw new RangeError(`Unknown version ${work.version}`);
  if (work && !work.showcase) {
    const scene = fromScene(work.scene);
    await stage.holding(player.call("resume", { now: work.now, start: work.start }));
    return watch(scene);
  }
  await showcase(await player.call("describeRule", work?.showcase ?? DEFAULT_RULES.square));
  await playUnlessStill();
}

/** Leaves a visited link for the autosave, or else swaps the autosave with the work set aside. */
export async function restoreEarlier(): Promise<void> {
  await writes;
  const was = visiting;
  const work = await read(was === null ? "earlier" : "work");
  visiting = "starting";
  try {
    await restore(work);
    if (was === null) await setAside();
    forgetLink();
  } catch (error) {
    visiting = was;
    throw error;
  }
  visiting = null;
  save();
}

async function visitLink(): Promise<boolean> {
  if (!isLink(location.hash)) return false;
  const was = visiting;
  try {
    const link = await readLink(location.hash);
    visiting = "starting";
    await open(link.pattern);
    visiting = status().revision;
    await watch(link);
  } catch (error) {
    visiting = was;
    forgetLink();
    throw error;
  }
  const work = await read("work");
  if (work && !work.showcase) {
    notify({
      message: { en: "You are looking at a shared pattern.", fr: "Vous regardez un motif partagé." },
      offer: {
        label: { en: "Back to my work", fr: "Revenir à mon travail" },
        accept: () => player.attempt(restoreEarlier()),
      },
    });
  }
  return true;
}

async function openAutosave(): Promise<void> {
  // Some browsers never answer when storage is locked by another tab; the page must still open.
  const late = new Promise<"late">((resolve) => setTimeout(resolve, STORAGE_PATIENCE, "late"));
  const work = await Promise.race([read("work"), late]);
  try {
    if (work === "late") throw new Error("No answer");
    await restore(work);
    visiting = null;
    // Opening a pattern cleared the messages, so a storage that is still blocked must say so again.
    warned = "";
  } catch {
    await restore(undefined);
    visiting = status().revision;
    warn(
      "Your saved work could not be opened. It has been kept: try “Restore earlier work” in the menu.",
      "Votre travail enregistré n’a pas pu être ouvert. Il est conservé : essayez « Retrouver le travail précédent » dans le menu.",
    );
  }
}

export async function startKeeping(): Promise<void> {
  player.on("checkpoint", (latest) => {
    checkpoint = latest;
    if (latest) return save();
    warn(
      "This pattern is too large to save automatically; an earlier state is kept. Use Share to keep it as a file.",
      "Ce motif est trop grand pour l’enregistrement automatique ; un état antérieur est conservé. Utilisez Partager pour le garder dans un fichier.",
    );
  });
  addEventListener("hashchange", () => player.attempt(visitLink()));
  const [visit] = await Promise.allSettled([visitLink()]);
  if (visit.status === "rejected" || !visit.value) await openAutosave();
  if (visit.status === "rejected") complain(visit.reason);
  setInterval(() => !status().playing && savedLook !== lookNow() && save(), VIEW_SAVE_MILLISECONDS);
  hasEarlier = Boolean(await read("earlier"));
}
