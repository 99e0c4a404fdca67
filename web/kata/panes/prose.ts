import { html } from "lit/html.js";

/** A catalogue's text, in which code stands between backquotes. */
export const withCode = (text: string) =>
  text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
