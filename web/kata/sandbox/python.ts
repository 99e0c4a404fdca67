/** Runs a learner's Python in the sandbox, under Pyodide. The page hands in its files, as nothing can be fetched here. */
import type { loadPyodide } from "pyodide";
import HARNESS from "../../../wasm/kata/call/harness.py?raw";
import HOST from "./page_host.py?raw";
import { FILE_NAMES, type Interpreter } from "./protocol.ts";
import type { PythonFiles } from "./python-files.ts";

/** Pyodide wants an address for its files. This one leads nowhere. */
const FOLDER = "https://python.invalid/";

const importFrom = (source: string) =>
  import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(source)}`);

export async function startPython(files: PythonFiles, print: (text: string) => void): Promise<Interpreter> {
  const decoder = new TextDecoder();
  const textOf = (name: keyof PythonFiles) => decoder.decode(files[name]);
  const { fetch } = globalThis;
  globalThis.fetch = async (address) =>
    new Response(files[String(address).replace(FOLDER, "") as keyof PythonFiles], {
      headers: { "Content-Type": "application/wasm" },
    });
  const loader: { loadPyodide: typeof loadPyodide } = await importFrom(textOf("pyodide.mjs"));
  const pyodide = await loader.loadPyodide({
    indexURL: FOLDER,
    createPyodideModule: (await importFrom(textOf("pyodide.asm.mjs"))).default,
    lockFileContents: textOf("pyodide-lock.json"),
    stdin: () => null,
  });
  globalThis.fetch = fetch;
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      print(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  });
  pyodide.FS.writeFile("harness.py", HARNESS);
  pyodide.runPython(HOST);
  const call = pyodide.globals.get("call");
  return (source, request, report) => call(source, FILE_NAMES.python, request, report);
}
