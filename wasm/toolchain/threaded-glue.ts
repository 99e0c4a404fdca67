/** Adapts the JavaScript that Emscripten writes for the engine with threads. It has no settings for these changes. */

const CHANGES: [RegExp, string][] = [
  // Emscripten would start each helper from the glue's own file. wasm/bindings/threads.ts starts it from a string.
  [/new Worker\(new URL\(.*?\),\{.*?\}\)/, "moduleArg.startHelper()"],
  [/export default Module;.*/s, ""],
  // Before each access to the heap, the glue asks whether another thread has grown it. That question is slow enough
  // to double the time of a small call, so the heap's size is kept in its own unused second word.
  [/wasmMemory\.grow\(pages\);updateMemoryViews\(\);/, "$&HEAP32[1]=HEAP32.length;"],
  [/wasmMemory\.buffer!=HEAP8\.buffer/, "HEAP32[1]>HEAP32.length"],
];

/** Gives the glue as a module that also exports `helperSource`, the script of a helper's worker. */
export function withOwnHelpers(glue: string): string {
  const code = CHANGES.reduce((text, [from, to]) => {
    if (!from.test(text))
      throw new Error(`This Emscripten's JavaScript lacks ${from}. Use the version in compilers.ts.`);
    return text.replace(from, to);
  }, glue);
  return `${code}\nexport default Module;\nexport const helperSource = ${JSON.stringify(`${code}\nModule();`)};`;
}
