/**
 * Reads a zip archive from its directory. Each file is inflated only when asked for, by dressing it as gzip:
 * the platform then checks its checksum, which small zip libraries do not.
 */
import { fail } from "../bindings/errors.ts";
import { apiText } from "../messages/index.ts";
import { failTooLarge, inflate, MAX_SOURCE_BYTES, textOf } from "./source.ts";

export interface ZipEntry {
  /** With `/` between its folders. It is somebody's text, and never a place on a disk. */
  path: string;
  read(): Promise<Uint8Array>;
}

const SIGNATURE = { file: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, end64: 0x07064b50 };
const METHOD = { stored: 0, deflated: 8 };
const ENCRYPTED = 1;
const END_BYTES = 22;
const LONGEST_BLOCK = 0xffff;
/** Stands for a number that is in the entry's Zip64 field. */
const ELSEWHERE = 0xffffffff;
const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);

const failDirectory = () => fail("BAD_PATTERN", apiText.zip.damagedDirectory);

/** Bytes as the blocks of a deflate stream that compresses nothing. */
function* storedBlocks(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at <= bytes.length; at += LONGEST_BLOCK) {
    const block = bytes.subarray(at, at + LONGEST_BLOCK);
    const { length } = block;
    yield Uint8Array.of(length < LONGEST_BLOCK ? 1 : 0, length, length >> 8, ~length, ~length >> 8);
    yield block;
  }
}

export function readZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => (at + 2 <= bytes.length ? view.getUint16(at, true) : failDirectory());
  const long = (at: number) => short(at) + short(at + 2) * 2 ** 16;

  function entryAt(at: number): ZipEntry {
    const [flags, method, nameEnd] = [short(at + 8), short(at + 10), at + 46 + short(at + 28)];
    const path = textOf(bytes.subarray(at + 46, nameEnd)).replaceAll("\\", "/");
    const shownPath = path.slice(-80);

    async function read(): Promise<Uint8Array> {
      if (flags & ENCRYPTED) fail("UNSUPPORTED_FORMAT", apiText.zip.encrypted(shownPath));
      if (method !== METHOD.stored && method !== METHOD.deflated) {
        fail("UNSUPPORTED_FORMAT", apiText.zip.unknownCompression(shownPath));
      }
      let field = nameEnd;
      while (field < nameEnd + short(at + 30) && short(field) !== 1) field += 4 + short(field + 2);
      let next = field - 4;
      const number = (offset: number) => {
        if (long(at + offset) !== ELSEWHERE) return long(at + offset);
        next += 8;
        return long(next) + long(next + 4) * 2 ** 32;
      };
      const [size, packedSize, header] = [number(24), number(20), number(42)];
      if (size > MAX_SOURCE_BYTES) failTooLarge();
      if (long(header) !== SIGNATURE.file) failDirectory();
      const start = header + 30 + short(header + 26) + short(header + 28);
      const packed = bytes.subarray(start, start + packedSize);
      const body = method === METHOD.stored ? storedBlocks(packed) : [packed];
      const trailer = [
        bytes.subarray(at + 16, at + 20),
        Uint8Array.of(size, size >> 8, size >> 16, size >> 24),
      ];
      const refuse = () => fail("BAD_PATTERN", apiText.zip.damagedFile(shownPath));
      return inflate([GZIP_HEADER, ...body, ...trailer], { most: size, tooLarge: refuse, damaged: refuse });
    }
    return { path, read };
  }

  // A comment may follow the last record.
  let end = bytes.length - END_BYTES;
  const earliest = Math.max(0, end - LONGEST_BLOCK);
  while (end >= earliest && long(end) !== SIGNATURE.end) end--;
  if (end < earliest) fail("BAD_PATTERN", apiText.zip.cutShort);
  const end64 = end >= 20 && long(end - 20) === SIGNATURE.end64 ? long(end - 12) : null;
  const count = end64 === null ? short(end + 10) : long(end64 + 32);
  let at = long(end64 === null ? end + 16 : end64 + 48);
  const entries: ZipEntry[] = [];
  while (entries.length < count) {
    if (long(at) !== SIGNATURE.entry) failDirectory();
    entries.push(entryAt(at));
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return entries;
}
