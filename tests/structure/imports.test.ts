import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { circlesIn } from "./circles.ts";

const ROOT = new URL("../../", import.meta.url);

/** Each source file, with those that it imports or exports from, for types too. */
function importGraph() {
  const files = ["web", "wasm"].flatMap((top) =>
    readdirSync(new URL(top, ROOT), { recursive: true }).map((name) =>
      `${top}/${name}`.replaceAll("\\", "/"),
    ),
  );
  const sources = files.filter((file) => file.endsWith(".ts") && !file.startsWith("wasm/generated/"));
  const importsOf = (file) =>
    Array.from(
      readFileSync(new URL(file, ROOT), "utf8").matchAll(/(?:from|import)\s*\(?"(\.[^"?]+\.ts)[^"]*"/g),
      ([, path]) => posix.join(posix.dirname(file), path),
    );
  return new Map(sources.map((file) => [file, importsOf(file)]));
}

function reachedFrom(graph, entry) {
  const reached = new Set([entry]);
  for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
  return [...reached];
}

const graph = importGraph();

test("no imports go round in a circle", () => {
  assert.deepEqual(circlesIn(graph), []);
  const broken = new Map(graph).set("web/worker/history.ts", ["web/worker/session.ts"]);
  assert.match(circlesIn(broken).join("\n"), /history\.ts → web\/worker\/session\.ts/);
});

test("wasm/ imports nothing from web/", () => {
  const upwards = [...graph].filter(
    ([file, all]) => file.startsWith("wasm/") && all.some((one) => one.startsWith("web/")),
  );
  assert.deepEqual(upwards, []);
});

test("the element holds nothing that only the page or the command uses", () => {
  const reached = ["main", "script-tag"].flatMap((entry) => reachedFrom(graph, `web/element/${entry}.ts`));
  assert.ok(reached.includes("web/worker/history.ts"));
  assert.deepEqual(
    reached.filter((file) => /^(web\/(page|worker\/page|volume)|wasm\/(kata|census|cli))\//.test(file)),
    [],
  );
});
