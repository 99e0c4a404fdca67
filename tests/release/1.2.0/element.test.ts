// The embed tags that Share wrote in 1.2.0, and the attributes that are new in them.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { contentIn } from "../1.1.0/common.ts";
import { eventually, newTab } from "../browser.ts";
import { serve } from "../package.ts";
import { written } from "./written.ts";

const { url, close } = await serve("--port", "0");
after(close);

const [LOOPING, LOOP_OFF, FRAMED, VOLUME] = written("shares");

/** Puts a tag in a page beside the scripts. Reduced motion keeps `autoplay` from starting it. */
async function host(context, { tag, now }) {
  const page = await newTab(context, { reducedMotion: "reduce" });
  const body = `<!doctype html><style>game-of-life { width: 600px; height: 400px }</style>${tag}`;
  await page.route(`${url}host`, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${url}host`);
  const life = page.locator("game-of-life");
  await eventually(async () => contentIn(await life.evaluate((life) => life.save("macrocell"))), now);
  return life;
}

/** Plays until the generation goes back or passes `last`, and tells which. */
const loopsBy = (life, last: number) =>
  life.evaluate(async (life, last) => {
    let before = life.generation;
    await life.play();
    while (life.generation >= before && life.generation <= last) {
      before = life.generation;
      await new Promise(requestAnimationFrame);
    }
    return life.generation < before;
  }, last);

test("a tag opens at its start, and loops from before it", async (context) => {
  const life = await host(context, LOOPING);
  assert.equal(await loopsBy(life, 12), true);
});

test("a tag keeps its loop turned off", async (context) => {
  assert.equal(await loopsBy(await host(context, LOOP_OFF), 12), false);
});

test("a tag shows the cells of its span at any size", async (context) => {
  const life = await host(context, FRAMED);
  const canvas = life.locator('[part~="canvas"]');
  await life.evaluate((life) => life.addEventListener("cell", ({ detail }) => (life.dataset.x = detail.x)));
  for (const width of [600, 400]) {
    await life.evaluate((life, width) => (life.style.width = `${width}px`), width);
    // The tag has x="1006" and span="103,42", so its left edge is at 954 or a little beyond.
    await eventually(async () => {
      await life.evaluate((life) => delete life.dataset.x);
      await canvas.click({ position: { x: 2, y: 150 } });
      await life.evaluate((life) => life.get({ x: 0, y: 0 }));
      const x = Number(await life.getAttribute("data-x"));
      return x > 930 && x <= 956;
    });
  }
});

test("a tag has its paint and its view, which are properties too", async (context) => {
  const life = await host(context, VOLUME);
  assert.deepEqual(await life.evaluate(({ paint, view }) => [paint, view]), ["trails", "volume"]);
  await life.evaluate((life) => void Object.assign(life, { paint: "age", view: "slice" }));
  assert.deepEqual([await life.getAttribute("paint"), await life.getAttribute("view")], ["age", "slice"]);
});
