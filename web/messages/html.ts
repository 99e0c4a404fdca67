/**
 * A build step that fills the catalogues' words into an HTML file, for readers whose browser runs none of our scripts.
 *
 *   <p data-message="lesson.intro"></p>        gets the English text, which a script may replace
 *   <div data-messages="start.failed"></div>   gets a paragraph in each language
 *   content="{{start.description}}"            gets the English text, inside an attribute
 *
 * The entries that are used in this way are HTML.
 */
import * as languages from "./languages.ts";

function entry(catalogue: object, topic: string, id: string): string {
  const text = (catalogue as Record<string, Record<string, unknown>>)[topic]?.[id];
  if (typeof text !== "string") throw new Error(`There is no message called ${topic}.${id}.`);
  return text;
}

const paragraphs = (topic: string, id: string) =>
  Object.entries(languages)
    .map(([tag, catalogue]) => `<p lang="${tag}">${entry(catalogue, topic, id)}</p>`)
    .join("");

export const withMessages = (html: string) =>
  html
    .replace(/data-message="(\w+)\.(\w+)"[^>]*>/g, (tag, topic, id) => tag + entry(languages.en, topic, id))
    .replace(/ data-messages="(\w+)\.(\w+)">/g, (_, topic, id) => `>${paragraphs(topic, id)}`)
    .replace(/\{\{(\w+)\.(\w+)\}\}/g, (_, topic, id) => entry(languages.en, topic, id));
