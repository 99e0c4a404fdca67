/** The words of the page, the element and the lesson, in each language of wasm/messages/languages.ts. */
export * as en from "./en/index.ts";
export * as fr from "./fr/index.ts";
