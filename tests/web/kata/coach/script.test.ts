import assert from "node:assert/strict";
import { test } from "node:test";
import { asScript, parsed } from "../../../../web/kata/coach/script.ts";

function exportsOf(source) {
  const exports = {};
  const script = asScript(source, parsed(source));
  new Function("exports", "require", script)(exports, (name) => assert.fail(`needs ${name}`));
  return exports;
}

test("each way to export becomes CommonJS", () => {
  assert.equal(exportsOf("export function f() { return 1 }").f(), 1);
  assert.deepEqual(exportsOf("export const a = 1, b = 2; export let c = 3"), { a: 1, b: 2, c: 3 });
  assert.deepEqual(exportsOf("export { step as next }\nconst step = 4"), { next: 4 });
  assert.equal(exportsOf("export default (() => 5)").default(), 5);
  assert.deepEqual(exportsOf("export default function f() {}\nexport const name = f.name"), { name: "f" });
  assert.deepEqual(exportsOf('export const text = "export default 1"'), { text: "export default 1" });
});

test("every line stays where it was", () => {
  const source = 'export {\n  b,\n};\nimport {\n  b,\n} from "x";\nexport\nconst a = "here";';
  const lines = asScript(source, parsed(source)).split("\n");
  assert.deepEqual([lines[3], lines[7]], ['require("x");', 'const a = "here";']);
});

test("only a module is strict", () => {
  assert.deepEqual(exportsOf("exports.isStrict = (function () { return !this })()"), { isStrict: false });
  assert.deepEqual(exportsOf("export const isStrict = (function () { return !this })()"), { isStrict: true });
});

test("a syntax error has its own line, in a script and in a module", () => {
  for (const first of ["with (Math) {}", "export const a = 1;"])
    assert.deepEqual(parsed(`${first}\n\nif (a {\n}`).place, { file: "life.js", line: 3 });
});
