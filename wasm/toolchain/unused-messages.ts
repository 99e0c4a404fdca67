/** Lets the bundler drop the topics of messages that a bundle never imports. It changes no behaviour. */
import type { Plugin } from "vite";
import * as languages from "../messages/languages.ts";

/**
 * A bundler keeps the whole of a namespace that is passed to a function. So `messagesAbout(languages, "api")` is
 * rewritten to pass `{ en: { api: languages.en.api }, … }`, and marked as having no side effect.
 */
export const dropUnusedMessages: Plugin = {
  name: "drop-unused-messages",
  transform: {
    filter: { id: /\/messages\/index\.ts$/ },
    handler: (code) =>
      code.replace(/messagesAbout\(languages, "(\w+)"\)/g, (_, topic) => {
        const versions = Object.keys(languages).map(
          (tag) => `"${tag}": { ${topic}: languages["${tag}"].${topic} }`,
        );
        return `/* @__PURE__ */ messagesAbout({ ${versions} }, "${topic}")`;
      }),
  },
};
