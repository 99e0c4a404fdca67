import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../../", import.meta.url);

/** The text of each C++ file under these folders, by its path. */
export const cppSources = (...folders: string[]) =>
  new Map(
    folders
      .flatMap((top) =>
        readdirSync(new URL(top, ROOT), { recursive: true }).map((name) =>
          `${top}/${name}`.replaceAll("\\", "/"),
        ),
      )
      .filter((file) => /\.(cpp|hpp|inc)$/.test(file))
      .map((file) => [file, readFileSync(new URL(file, ROOT), "utf8")]),
  );
