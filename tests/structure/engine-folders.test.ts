// The folders of engine/ form a ladder: each can be understood, and built, from those below it.
import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { circlesIn } from "./circles.ts";
import { cppSources } from "./engine-sources.ts";

/** Each folder, with the others that it includes from. `folderOf` says which folder a file counts in. */
function includeGraph(sources, folderOf) {
  const graph = new Map();
  for (const [file, text] of sources) {
    const folder = folderOf(file);
    const included = Array.from(text.matchAll(/^#include "(.*)"/gm), ([, path]) =>
      folderOf(`engine/${path}`),
    );
    graph.set(
      folder,
      [...new Set([...(graph.get(folder) ?? []), ...included])].filter((other) => other !== folder),
    );
  }
  return graph;
}

const sources = cppSources("engine");
const topFolderOf = (file) => posix.dirname(file).split("/").slice(0, 2).join("/");

test("no folders of the engine include each other, directly or round a longer circle", () => {
  for (const folderOf of [posix.dirname, topFolderOf]) {
    assert.deepEqual(circlesIn(includeGraph(sources, folderOf)), []);
    const broken = new Map(sources).set("engine/tree/extra.hpp", '#include "board/board.hpp"');
    assert.match(circlesIn(includeGraph(broken, folderOf)).join("\n"), /engine\/tree → engine\/board/);
  }
});
