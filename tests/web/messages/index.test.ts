import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { testFiles } from "../../../wasm/messages/en/index.ts";
import * as en from "../../../web/messages/en/index.ts";
import { DIST } from "../../support/site.ts";

const built = (name: string) => readFileSync(new URL(name, DIST), "utf8");

/** Each entry of a catalogue, with its id. */
const entriesOf = (group: object, prefix = ""): [string, unknown][] =>
  Object.entries(group).flatMap(([key, entry]) =>
    typeof entry === "object" ? entriesOf(entry, `${prefix}${key}.`) : [[prefix + key, entry]],
  );

test("each script carries only the topics that it can say", () => {
  const samples = {
    board: en.board.tooFarToEdit,
    worker: en.worker.tooManyCells,
    pageWorker: en.pageWorker.wouldDieOut,
    dialogs: en.dialogs.open.emptyFolder,
    library: en.library.names.gosperGliderGun,
    lesson: en.lesson.survivalExplained,
    kataPage: en.kataPage.task.hint,
    testFiles: testFiles.helpers,
  };
  const topicsIn = (name: string) =>
    Object.keys(samples).filter((topic) => built(name).includes(samples[topic]));
  assert.deepEqual(topicsIn("vivarium.js"), ["board", "worker"]);
  assert.deepEqual(topicsIn("page.js"), ["board", "worker", "pageWorker", "dialogs", "library"]);
  assert.deepEqual(topicsIn("lesson.js"), ["lesson"]);
  assert.deepEqual(topicsIn("kata.js"), ["board", "kataPage", "testFiles"]);
});

test("the kata's checker is in the page's script, and not in the element's", () => {
  assert.deepEqual(
    ["page.js", "vivarium.js"].map((name) => built(name).includes("counts-itself")),
    [true, false],
  );
});

test("every entry is used", () => {
  const web = new URL("../../../web/", import.meta.url);
  const source = readdirSync(web, { recursive: true })
    .filter((path) => /\.(ts|html)$/.test(path) && !/^messages.\w+[\\/]/.test(path))
    .map((path) => readFileSync(new URL(path, web), "utf8"))
    .join();
  // An entry may also be reached through a group that holds it, by an index or under another name.
  const isUsed = (id: string) => {
    const [topic, ...keys] = id.split(".");
    const path = (depth: number) => [`${topic}(Text)?`, ...keys.slice(0, depth)].join("\\.");
    const groups = keys.map((_, depth) => `${path(depth)}[[;]`).slice(Math.min(1, keys.length - 1));
    return new RegExp([`${path(keys.length)}\\b`, ...groups].join("|")).test(source);
  };
  const ids = entriesOf(en).map(([id]) => id);
  assert.deepEqual(
    ids.filter((id) => !isUsed(id)),
    [],
  );
});

test("the lesson and the page's fallback notices can be read without any script", () => {
  assert.ok(built("lesson.html").includes(`${en.lesson.survivalExplained}</p>`));
  assert.match(
    built("index.html"),
    /<noscript><p lang="en">Vivarium needs JavaScript.*<p lang="fr">Vivarium a besoin/,
  );
});
