/** Detects WebAssembly's SIMD instructions, without which the engine cannot start. */
import { inputText } from "../messages/index.ts";
import type { Failure } from "./errors.ts";

/** A tiny WebAssembly module that is valid only where SIMD instructions are supported. */
export const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98,
  11,
]);

export const hasSimd = (): boolean => globalThis.WebAssembly?.validate(SIMD_PROBE) ?? false;

export const NO_SIMD: Failure = { code: "NO_WEBASSEMBLY", messages: inputText.noSimd };
