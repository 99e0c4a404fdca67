// The one file here that may change: how to start a browser and work the page's controls.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../../wasm/toolchain/browsers.ts";

export const launch = () => chromium.launch({ executablePath: findChromium() });

const button = (within, name: string | RegExp) => within.getByRole("button", { name, exact: true });
const dialog = (page) => page.getByRole("dialog");
const dialogClosed = (page) => dialog(page).waitFor({ state: "hidden" });
const sliderText = (within, name: string) =>
  within.getByRole("slider", { name, exact: true }).getAttribute("aria-valuetext");

async function chooseInMenu(page, item: string) {
  await button(page, "Menu").click();
  await dialog(page).getByRole("searchbox").fill(item);
  await button(dialog(page), item).click();
}

/** The page's board, as Macrocell or in another format of `save`. */
export const boardOn = (page, format = "macrocell"): Promise<string> =>
  page.locator("game-of-life").evaluate((life, format) => life.save(format), format);

/** Goes back to where the run began. */
export const reset = (page) => button(page, "Reset").click();

export async function goTo(page, generation: string) {
  await button(page, /^Generation/).click();
  await dialog(page).getByRole("textbox", { name: "Generation" }).fill(generation);
  await button(dialog(page), "Go").click();
  await dialogClosed(page);
}

export async function openPattern(page, text: string) {
  await chooseInMenu(page, "Open a pattern");
  await dialog(page).getByRole("textbox").fill(text);
  await button(dialog(page), "Open").click();
  await dialogClosed(page);
}

/** Opens the board that a version 1 autosave held in its "earlier" slot. */
export async function openEarlierWork(page) {
  await chooseInMenu(page, "My work");
  await dialog(page).getByRole("listitem").nth(1).getByRole("button").first().click();
}

/** Opens the entry of My work that is listed under a name. */
export async function openWork(page, name: string) {
  await chooseInMenu(page, "My work");
  await dialog(page)
    .getByRole("listitem")
    .getByRole("button", { name: RegExp(`^${name}`) })
    .click();
  await dialogClosed(page);
}

/** Puts the board under a remembered rule, by choosing it from the page's list of them. */
export async function chooseRememberedRule(page, name: string) {
  await button(page, /^Rule/).click();
  await button(dialog(page), name).click();
  await dialogClosed(page);
}

/** Generations a second. */
export const speedOn = async (page) => Number.parseFloat(await sliderText(page, "Speed"));

/** Whether the view follows the pattern. */
export const isFollowing = async (page) =>
  (await button(page, "Follow the pattern").getAttribute("aria-pressed")) === "true";

/** The 3D slice that the page or an element shows, in the form "y = 2". */
export const sliceOn = (pageOrElement): Promise<string> => sliderText(pageOrElement, "Depth");

/** The cell in the middle of the page's view. */
export async function middleOn(page): Promise<{ x: number; y: number }> {
  await chooseInMenu(page, "Go to a place");
  const field = (name: string) => dialog(page).getByRole("textbox", { name, exact: true }).inputValue();
  const middle = { x: Number(await field("x")), y: Number(await field("y")) };
  await button(dialog(page), "Close").click();
  await dialogClosed(page);
  return middle;
}

/** Whether a script's loop is obeyed. */
export const isLooping = async (page) =>
  (await button(page, "Loop as the script asks").getAttribute("aria-pressed")) === "true";

export async function closeDialog(page) {
  await button(dialog(page), "Close").click();
  await dialogClosed(page);
}

/** Imports a zip that My work exported. */
export async function importWork(page, buffer: Buffer) {
  await chooseInMenu(page, "My work");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import…").click()]);
  await chooser.setFiles({ name: "my-work.zip", mimeType: "application/zip", buffer });
  await dialog(page).getByRole("note").filter({ hasText: "added to My work" }).waitFor();
  await closeDialog(page);
}

/** Goes on with the latest soup search until it has so many soups, and gives its JSON. */
export async function continueCensus(page, soups: number) {
  await chooseInMenu(page, "Search soups");
  await button(dialog(page), "Continue").waitFor();
  await dialog(page).getByLabel("Soups", { exact: true }).fill(`${soups}`);
  await button(dialog(page), "Continue").click();
  await dialog(page)
    .getByRole("status")
    .filter({ hasText: `in ${soups} soups` })
    .waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as JSON").click()]);
  await closeDialog(page);
  return JSON.parse(readFileSync(await file.path(), "utf8"));
}

/** Opens the editor of rule tables, and gives its text box. */
export async function openTableEditor(page) {
  await button(page, /^Rule/).click();
  await button(page, "Write or paste a table…").click();
  return dialog(page).locator("textarea");
}

async function findInCollection(page, collection: string, name: string) {
  await button(page, "Patterns").click();
  await button(dialog(page), collection).click();
  await dialog(page).getByRole("searchbox").fill(name);
  await button(dialog(page), RegExp(`^${name}`)).click();
}

export async function openFromCollection(page, collection: string, name: string) {
  await findInCollection(page, collection, name);
  await dialogClosed(page);
}

/** Opens the first diagram of an entry of a lexicon, and gives the entry's prose. */
export async function openFromLexicon(page, collection: string, name: string): Promise<string> {
  await findInCollection(page, collection, name);
  const open = button(dialog(page), "Open").first();
  await open.waitFor();
  const prose = await dialog(page).getByRole("article").innerText();
  await open.click();
  await dialogClosed(page);
  return prose;
}

const codeIn = async (editor) => (await editor.locator(".cm-line").allTextContents()).join("\n");

export const openConsole = (page) => chooseInMenu(page, "Script console");
export const scriptOn = (page) => codeIn(dialog(page).getByRole("textbox"));
/** Chooses a script by the name under which it is stored. */
export const chooseScript = (page, name: string) => dialog(page).getByRole("combobox").selectOption(name);

/** Runs the console's script, and closes the console. */
export async function runScript(page) {
  await button(dialog(page), "Run").click();
  await dialog(page).getByRole("status").filter({ hasText: "The board has changed" }).waitFor();
  await closeDialog(page);
}

/** The kata page. */
export const kata = {
  /** The stage, the requirements that are on, and the programming language, as the page names them. */
  placeOn: async (page) => ({
    stage: await page.locator("#task h2").textContent(),
    requirements: await page
      .getByRole("link", { name: /^Drop this requirement/ })
      .evaluateAll((links) => links.map(({ ariaLabel }) => ariaLabel.replace(/.*: /, "")).sort()),
    language: await page.getByRole("button", { name: /^(JavaScript|Python)$/, pressed: true }).innerText(),
  }),
  programOn: (page) => codeIn(page.getByRole("textbox", { name: "Your program" })),
  chooseLanguage: (page, language: string) => button(page, language).click(),
  undoReset: (page) => button(page, "Undo").click(),
  /** The learner's drawing, opened on the main page. Gives that page's address. */
  async linkToDrawing(page): Promise<string> {
    await page.getByRole("tab", { name: "Board" }).click();
    await button(page, "My drawing").click();
    await page.getByRole("application", { name: "My drawing" }).waitFor();
    return page.locator('#board a[href*="#v"]').evaluate((link) => link.href);
  },
};
