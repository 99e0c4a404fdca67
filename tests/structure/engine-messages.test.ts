// No compiler sees both the ids in the C++ and the catalogues, so these tests compare them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, explanations, notation, reading, states } from "../../wasm/messages/en/index.ts";
import { cppSources } from "./engine-sources.ts";

/** A comment, an include, a string, a character, a word, or any other sign. */
const TOKEN = /\/\/.*|\/\*.*?\*\/|#include.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\]|\\.)'|\w[\w']*|\S/g;
const ID = /^"([a-z]\w*\.[a-z]\w*)"$/;
/** Only wasm/bindings/native.ts says this, as the engine cannot. */
const SAID_IN_TYPESCRIPT = ["start.failed"];

/** The number of arguments that follow the first one of a call. */
function countAfter(tokens, first) {
  let count = 0;
  for (let [i, depth] = [first, 1]; depth > 0; i++) {
    if ("([{".includes(tokens[i])) depth++;
    if (")]}".includes(tokens[i])) depth--;
    if (tokens[i] === "," && depth === 1) count++;
  }
  return count;
}

/** Each id in some C++, as `id/number of arguments`. One that is only kept in a table is said with none. */
function usesIn(source) {
  const tokens = source.match(TOKEN);
  return tokens.flatMap((token, i) => {
    const id = ID.exec(token)?.[1];
    const isSaid =
      tokens[i - 1] === "(" &&
      [tokens[i - 2], tokens[i - 3]].some((word) => /^(Message|emplace_back)$/.test(word));
    if (!id) return tokens[i - 2] === "Message" && isSaid && token.startsWith('"') ? [token] : [];
    return `${id}/${isSaid ? countAfter(tokens, i) : 0}`;
  });
}

const groups = [engine, explanations, notation, reading, states].flatMap(Object.entries);
const entries = groups.flatMap(([group, entries]) =>
  Object.entries(entries).map(([name, entry]) => ({
    id: `${group}.${name}`,
    arity: typeof entry === "function" ? entry.length : 0,
  })),
);
const uses = [...cppSources("engine", "wasm/bindings").values()].flatMap(usesIn);

test("ids are found in C++, with the number of their arguments", () => {
  const source = `#include "rule.hpp"
    fail(Message("a.b", f(1, ','), Message("a.c"), "x, y"), 2'000);  // Message("a.d")
    list.emplace_back("a.e", 1); Row row{"a.f", 1}; Message("typo");`;
  assert.deepEqual(usesIn(source), ["a.b/3", "a.c/0", "a.e/1", "a.f/0", '"typo"']);
});

test("each message of the engine is in the catalogue, with as many arguments", () => {
  const known = entries.map(({ id, arity }) => `${id}/${arity}`);
  assert.deepEqual(
    uses.filter((use) => !known.includes(use)),
    [],
  );
});

test("the engine uses every entry of its catalogue", () => {
  const unused = entries.filter(({ id }) => !uses.some((use) => use.startsWith(`${id}/`)));
  assert.deepEqual(
    unused.map(({ id }) => id),
    SAID_IN_TYPESCRIPT,
  );
});

test("no two topics have a group of one name, as an id does not name its topic", () => {
  const names = groups.map(([name]) => name);
  assert.deepEqual(names, [...new Set(names)]);
});
