/** The languages that Vivarium speaks, each under its BCP 47 tag. web/messages/languages.ts must list the same. */
export * as en from "./en/index.ts";
export * as fr from "./fr/index.ts";
