/** Saves a file through the browser's downloads. */
/** A name that is safe for a file or a folder on any system. */
export const fileStem = (name: string) =>
  name
    .replace(/[^\p{L}\p{N}_]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "") || "vivarium";

export function download(blob: Blob, name: string, extension: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: `${fileStem(name)}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
