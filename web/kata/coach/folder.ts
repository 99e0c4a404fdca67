/** A learner's program with its test file, as a zip of a folder that runs as it is. */
import { strToU8, zipSync } from "fflate";
import { USUAL_NAMES } from "../../../wasm/kata/call/answer.ts";
import type { ProgrammingLanguage } from "../../../wasm/kata/call/shapes.ts";
import { FRAMEWORKS, type Framework } from "../../../wasm/kata/test-files/frameworks.ts";
import { type TestFileOptions, writeTestFile } from "../../../wasm/kata/test-files/index.ts";
import { FILE_NAMES } from "../sandbox/protocol.ts";
import { namesDeclaredBy, namesExportedBy, parsed } from "./script.ts";

const VERSIONS = { vitest: "^4.0.0", jest: "^30.0.0" };

/**
 * A module goes with Vitest. A plain script goes with Jest, since Vitest would run it in strict mode. Either gets a
 * line that exports its function, if it has none.
 */
function javaScriptProject(source: string, name: string) {
  const program = parsed(source);
  const { body, sourceType } = "kind" in program ? { body: [], sourceType: "module" } : program;
  const isModule = sourceType === "module";
  const isExported = body.flatMap(namesExportedBy).some(([each]) => each === name);
  const ending = isModule ? `export { ${name} };` : `module.exports.${name} = ${name};`;
  const needsEnding = !isExported && body.flatMap(namesDeclaredBy).includes(name);
  const framework = isModule ? "vitest" : "jest";
  const settings = {
    private: true,
    type: isModule ? "module" : "commonjs",
    scripts: { test: isModule ? "vitest run" : "jest" },
    devDependencies: { [framework]: VERSIONS[framework] },
  };
  const files = {
    [FILE_NAMES.javascript]: needsEnding ? `${source.trimEnd()}\n\n${ending}\n` : source,
    "package.json": `${JSON.stringify(settings, null, 2)}\n`,
  };
  return { framework, files } as const;
}

export async function folderOf(
  name: string,
  language: ProgrammingLanguage,
  source: string,
  options: TestFileOptions,
): Promise<Uint8Array<ArrayBuffer>> {
  const [usual = "", other = ""] = USUAL_NAMES[language];
  const functionName = source.includes(other) && !source.includes(usual) ? other : usual;
  const { framework, files }: { framework: Framework; files: Record<string, string> } =
    language === "python"
      ? { framework: "pytest", files: { [FILE_NAMES.python]: source } }
      : javaScriptProject(source, functionName);
  files[FRAMEWORKS[framework].file] = await writeTestFile(framework, { ...options, functionName });
  const entries = Object.entries(files).map(([file, text]) => [file, strToU8(text)]);
  return zipSync({ [name]: Object.fromEntries(entries) }) as Uint8Array<ArrayBuffer>;
}
