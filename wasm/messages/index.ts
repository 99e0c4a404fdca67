/** The messages, by topic. A bundle carries only the topics that its code imports. */
import * as languages from "./languages.ts";
import { messagesAbout } from "./message.ts";

export const apiText = messagesAbout(languages, "api");
export const callingText = messagesAbout(languages, "calling");
export const censusText = messagesAbout(languages, "census");
export const commandText = messagesAbout(languages, "command");
export const engineText = messagesAbout(languages, "engine");
export const explanationsText = messagesAbout(languages, "explanations");
export const inputText = messagesAbout(languages, "input");
export const objectsText = messagesAbout(languages, "objects");
export const notationText = messagesAbout(languages, "notation");
export const readingText = messagesAbout(languages, "reading");
export const statesText = messagesAbout(languages, "states");
export const bugsText = messagesAbout(languages, "bugs");
export const casesText = messagesAbout(languages, "cases");
export const coachText = messagesAbout(languages, "coach");
export const testFilesText = messagesAbout(languages, "testFiles");
