/**
 * Exports all of My work as one zip, and imports it again. Each board has a folder of gzipped Macrocell files, which
 * other Life programs open too, and each remembered rule has a `.rule` file. `my-work.json` says how they fit together,
 * and holds the soup searches. Existing backups must open for ever, so a change needs a new version.
 */
import { downloadZip } from "client-zip";
import { textOf } from "../../../wasm/api/source.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { isCensus } from "../../../wasm/census/tally.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { joinMessages } from "../../messages/compose.ts";
import { storageText } from "../../messages/index.ts";
import { type BoardInPieces, newId } from "../../worker/protocol.ts";
import { checkScene } from "../workspace/scene.ts";
import { type Search, Searches } from "../workspace/searches.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { Autosave } from "./autosave.ts";
import { fileStem } from "./download.ts";
import { readBox, writeBox } from "./links.ts";
import type { Entry, StoredTimeline } from "./records.ts";
import { RuleFiles } from "./rule-files.ts";

const CONTENTS = "my-work.json";

/** The paths of a board's pieces, and its text frame. */
interface BoardFiles {
  files: string[];
  frame: string[][] | null;
}

/** The contents of my-work.json. Bigints are decimal text. */
interface Contents {
  version: 1;
  boards: (Omit<Entry, "generation"> & {
    generation: string;
    last: string;
    anchors: BoardFiles[];
    now: BoardFiles;
  })[];
  rules: { name: string; file: string }[];
  /** An infinite `goal` is null in the file, as JSON has no infinity. */
  searches: Search[];
}

async function* filesOfBackup(workspace: Workspace) {
  const [{ boards }, rules] = [workspace.part(Autosave), workspace.part(RuleFiles)];
  const searches = workspace.part(Searches);
  await searches.refresh();
  const contents: Contents = { version: 1, boards: [], rules: [], searches: searches.all };
  for (const { key } of (await boards.list()).entries) {
    const [entry, timeline] = (await boards.read(key)) ?? [];
    if (!entry || !timeline) continue;
    const name = entry.title ?? (typeof entry.name === "string" ? entry.name : workspace.say(entry.name));
    const folder = `boards/${contents.boards.length + 1}-${fileStem(name)}`;
    const paths = new Map<string, string>();
    const inFiles = ({ pieces, frame }: BoardInPieces, stem: string): BoardFiles => ({
      frame: frame && writeBox(frame),
      files: pieces.map((id, i) => {
        const part = pieces.length > 1 ? `-part-${i + 1}` : "";
        // What an older release saved is not compressed.
        const extension = timeline.bytes.get(id)?.[0] === "[".charCodeAt(0) ? "mc" : "mc.gz";
        if (!paths.has(id)) paths.set(id, `${folder}/${stem}${part}.${extension}`);
        return paths.get(id) as string;
      }),
    });
    const now = inFiles(timeline.now, "now");
    const anchors = timeline.anchors.map((anchor, i) => inFiles(anchor, i ? `edit-${i}` : "start"));
    contents.boards.push({
      ...entry,
      generation: `${entry.generation}`,
      last: `${timeline.last}`,
      anchors,
      now,
    });
    for (const [id, name] of paths) yield { name, input: timeline.bytes.get(id) as Uint8Array<ArrayBuffer> };
  }
  for (const { name, text } of await rules.all()) {
    const file = `rules/${contents.rules.length + 1}-${fileStem(name)}.rule`;
    contents.rules.push({ name, file });
    yield { name: file, input: text };
  }
  yield { name: CONTENTS, input: JSON.stringify(contents) };
}

export async function writeBackup(workspace: Workspace): Promise<Blob> {
  await workspace.part(Autosave).flush();
  return downloadZip(filesOfBackup(workspace)).blob();
}

/** Finds my-work.json, which is inside a folder if somebody has unpacked the zip and zipped it again. */
const contentsAmong = (files: ZipEntry[]) => files.find(({ path }) => `/${path}`.endsWith(`/${CONTENTS}`));

export const isBackup = (files: ZipEntry[]) => contentsAmong(files) !== undefined;

function failDamaged(): never {
  fail("BAD_PATTERN", storageText.backup.damaged);
}

/** An export may come from a Vivarium with other languages than this one, but always has English. */
const isMessage = (value: unknown) =>
  "en" in Object(value) && Object.values(Object(value)).every((text) => typeof text === "string");

/** Makes an entry from a backup's board. Its fields are checked, as one bad entry could break the whole list. */
function checkedEntry(board: Contents["boards"][number]): Entry {
  const { name, title, rule, date, origin, edited, empty, revision, stamp, scene } = board;
  const isSound =
    (typeof name === "string" || isMessage(name)) &&
    (title === null || typeof title === "string") &&
    (rule === undefined || isMessage(rule)) &&
    [origin, stamp].every((text) => typeof text === "string") &&
    [revision, new Date(date).getTime()].every(Number.isFinite) &&
    board.anchors.length > 0 &&
    [...board.anchors, board.now].every(({ files }) => files.length > 0);
  if (!isSound) throw new RangeError("Bad entry");
  if (scene) checkScene(scene);
  return {
    ...{ key: newId(), name, title, rule, date: Math.min(date, Date.now()), origin, revision, stamp, scene },
    ...{ edited: Boolean(edited), empty: Boolean(empty), generation: BigInt(board.generation) },
  };
}

/** Parses and checks a backup's contents before anything is imported. Timelines are read later, on demand. */
async function readContents(files: ZipEntry[]) {
  const list = contentsAmong(files) ?? failDamaged();
  const byPath = new Map(files.map((file) => [file.path, file]));
  const fileAt = (path: string) => byPath.get(list.path.slice(0, -CONTENTS.length) + path) ?? failDamaged();
  const text = textOf(await list.read());
  if (Number(/^\{\s*"version":\s*(\d+)/.exec(text)?.[1]) > 1)
    fail("UNSUPPORTED_FORMAT", storageText.backup.tooNew);
  try {
    const contents: Contents = JSON.parse(text);
    const boards = contents.boards.map((board) => {
      const pieces = new Map<ZipEntry, string>();
      const inPieces = ({ files, frame }: BoardFiles): BoardInPieces => ({
        frame: frame && readBox(frame),
        pieces: files
          .map(fileAt)
          .map((file) => pieces.get(file) ?? (pieces.set(file, newId()).get(file) as string)),
      });
      const timeline = {
        anchors: board.anchors.map(inPieces),
        now: inPieces(board.now),
        last: BigInt(board.last),
      };
      async function readTimeline(): Promise<StoredTimeline> {
        const bytes = new Map<string, Uint8Array>();
        for (const [file, id] of pieces) bytes.set(id, await file.read());
        return { ...timeline, bytes };
      }
      return { entry: checkedEntry(board), readTimeline };
    });
    const isSearch = ({ census, rule }: Search) =>
      isCensus(census) && typeof rule.source === "string" && isMessage(rule.label);
    if (!contents.searches.every(isSearch)) throw new RangeError("Bad search");
    return {
      searches: contents.searches.map((search) => ({
        ...search,
        goal: search.goal ?? Number.POSITIVE_INFINITY,
      })),
      boards,
      rules: contents.rules.map(({ name, file }) => ({ name: String(name), file: fileAt(file) })),
    };
  } catch {
    return failDamaged();
  }
}

/** Adds the boards, rules and searches that this browser lacks, and gives a message that says what was added. */
export async function importBackup(workspace: Workspace, files: ZipEntry[]): Promise<Message> {
  const [autosave, remembered] = [workspace.part(Autosave), workspace.part(RuleFiles)];
  const { boards, rules, searches } = await readContents(files);
  const stamps = new Set((await autosave.boards.list()).entries.map(({ stamp }) => stamp));
  const lacking = boards.filter(({ entry }) => !stamps.has(entry.stamp));
  for (const { entry, readTimeline } of lacking) await autosave.boards.add(entry, await readTimeline());
  const clashes: string[] = [];
  for (const { name, file } of rules) {
    const [text, own] = [textOf(await file.read()), await remembered.find(name)];
    if (own === undefined) await remembered.remember({ name, text });
    else if (own !== text) clashes.push(name);
  }
  for (const search of searches) await workspace.part(Searches).keep(search);
  autosave.askToPersist();
  const known = boards.length - lacking.length;
  const sentences = [storageText.backup.added(lacking.length)];
  if (known) sentences.push(storageText.backup.alreadyHere(known));
  if (clashes.length) sentences.push(storageText.backup.rulesKept(clashes));
  return joinMessages(sentences, " ");
}
