/** The files of the `pyodide` package that the site serves, and fetching them. */

export const PYTHON_FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
] as const;

/** About their size in all. A server that compresses them does not tell it. */
export const PYTHON_BYTES = 13_500_000;

export type PythonFiles = Record<(typeof PYTHON_FILES)[number], ArrayBuffer>;

/** `onProgress` is told what part has arrived, from 0 to 1. */
export async function fetchPython(onProgress: (part: number) => void): Promise<PythonFiles> {
  let received = 0;
  const files = PYTHON_FILES.map(async (name) => {
    const { ok, status, body } = await fetch(name);
    if (!ok) throw new Error(`${name}: HTTP ${status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(bytes, controller) {
        received += bytes.length;
        onProgress(Math.min(1, received / PYTHON_BYTES));
        controller.enqueue(bytes);
      },
    });
    return [name, await new Response(body?.pipeThrough(counter)).arrayBuffer()];
  });
  return Object.fromEntries(await Promise.all(files));
}
