// The links and the saved work that the kata page wrote in 1.2.0.
import { after, test } from "node:test";
import { contentIn } from "../1.1.0/common.ts";
import { boardOn, kata } from "../adapter.ts";
import { eventually } from "../browser.ts";
import { serve } from "../package.ts";
import { quickTab, returnTo } from "./storage.ts";
import { written } from "./written.ts";

const { url, close } = await serve("--port", "0");
after(close);

const KATA = `${url}kata.html`;
const { links, saved } = written("kata");

for (const { name, place, toStage, withCode, code } of links) {
  test(`a link to ${name}, opens with or without its program`, async (context) => {
    const page = await quickTab(context);
    await page.goto(KATA + toStage);
    await eventually(() => kata.placeOn(page), place);
    await page.goto("about:blank");
    await page.goto(KATA + withCode);
    await eventually(() => kata.programOn(page), code);
    await eventually(() => kata.placeOn(page), place);
  });
}

test("saved work", async (context) => {
  const page = await returnTo(context, KATA, saved.storage);
  await context.test("it opens at the last stage, in the last language", async () => {
    await eventually(() => kata.placeOn(page), saved.place);
    await eventually(() => kata.programOn(page), saved.python);
  });
  await context.test("the other language's Reset can still be undone", async () => {
    await kata.chooseLanguage(page, "JavaScript");
    await kata.undoReset(page);
    await eventually(() => kata.programOn(page), saved.beforeReset);
  });
  await context.test("an earlier stage has its own program, and the drawing", async () => {
    await page.goto(KATA + saved.first.fragment);
    await eventually(() => kata.programOn(page), saved.first.code);
    await page.goto(await kata.linkToDrawing(page));
    await eventually(async () => contentIn(await boardOn(page)), saved.first.drawing);
  });
});
