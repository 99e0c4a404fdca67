/** Lets the bundler drop the topics of messages that a bundle never imports. It changes no behaviour. */
import type { Plugin } from "vite";
import * as languages from "../messages/languages.ts";

/** For the topic "api", this is `{ "en": { api: languages["en"].api }, "fr": … }`. */
const cataloguesOf = (topic: string) =>
  `{ ${Object.keys(languages).map((tag) => `"${tag}": { ${topic}: languages["${tag}"].${topic} }`)} }`;

/**
 * A bundler keeps the whole of a namespace that is passed to a function. So each `messagesAbout(languages, topic)`
 * is rewritten to pass that topic's catalogues alone, and is marked as having no side effect.
 */
export const dropUnusedMessages: Plugin = {
  name: "drop-unused-messages",
  transform: {
    filter: { id: /\/messages\/index\.ts$/ },
    handler: (code) => ({
      code: code.replace(
        /messagesAbout\(languages, "(\w+)"\)/g,
        (_, topic) => `/* @__PURE__ */ messagesAbout(${cataloguesOf(topic)}, "${topic}")`,
      ),
      map: null,
    }),
  },
};
