// The element in other people's pages: their encodings, layouts, editors and scripts.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Universe } from "../../../wasm/api/index.ts";
import { embedCode } from "../../../web/element/tag.ts";
import { App, cellsOf, expect, GLIDER, rle, test } from "../../support/app.ts";
import { DIST, pageWith } from "../../support/site.ts";

const ACORN = "bo$3bo$2o2b3o!";
const tag = (attributes = "", text = GLIDER) => `<game-of-life ${attributes}>${text}</game-of-life>`;

async function host(page, site, body: string) {
  await page.goto(site.add("host.html", pageWith(body)));
  return page.locator("game-of-life");
}

const savedAll = (lives, format = "rle"): Promise<string[]> =>
  lives.evaluateAll((all, format) => Promise.all(all.map((life) => life.save(format))), format);

test("it runs, and speaks French, under any page encoding", async ({ page, site }) => {
  for (const name of readdirSync(DIST).filter((name) => /\.(js|css)$/.test(name)))
    expect(
      readFileSync(new URL(name, DIST)).every((byte) => byte < 128),
      name,
    ).toBe(true);
  const plain = `<script src="vivarium.js"></script>${tag('lang="fr"')}`;
  const pages = [
    ...["", "; charset=iso-8859-1", "; charset=shift_jis"].map((charset) => [charset, plain]),
    ["; charset=utf-16le", Buffer.from(`<html lang="fr">${embedCode(GLIDER, 8, "vivarium.js")}`, "utf16le")],
  ];
  for (const [charset, body] of pages) {
    await page.goto(site.add("old.html", body, { "content-type": `text/html${charset}` }));
    await expect(page.locator(".population b")).toHaveText("5");
    await expect(page.locator(".generation small")).toHaveText("Génération");
  }
});

test("a policy that forbids WebAssembly is named, and SIMD is not blamed", async ({ page, site }) => {
  const policy = { "content-security-policy": "script-src 'self'; worker-src blob:" };
  await page.goto(site.add("closed.html", pageWith(tag()), policy));
  await expect(page.getByRole("alert")).toContainText(/Content.Security.Policy/i);
  await expect(page.getByRole("alert")).not.toContainText("SIMD");
});

const PROSE = `<p>${"Some words beside it. ".repeat(30)}</p>`;
const LAYOUTS = [
  (life) => `<div style="display: flex">${life}</div>`,
  (life) => `<div style="display: flex; flex-direction: column; align-items: center">${life}</div>`,
  (life) => `<div style="display: grid; place-items: center">${life}</div>`,
  (life) => `<div style="display: flow-root"><div style="float: right">${life}</div></div>`,
  (life) => `<table><tr><td>${life}</table>`,
];

for (const width of [360, 1100]) {
  test(`it has a size in every layout, and stays inside ${width} px`, async ({ page, site }, info) => {
    await page.setViewportSize({ width, height: 700 });
    const tall = tag('style="height: 400px"');
    const lives = await host(
      page,
      site,
      `${tag()}${tall}${LAYOUTS.map((layout) => layout(tag()) + layout(tall)).join("")}
      <div style="display: flex">${tag()}${PROSE}</div><table><tr><td>${tag()}<td>${PROSE}</table>
      <div style="display: grid; grid-template-columns: repeat(6, 1fr)">${tag('controls="none"').repeat(6)}</div>`,
    );
    await savedAll(lives);
    const boxes = () => lives.evaluateAll((all) => all.map((life) => life.getBoundingClientRect().toJSON()));
    await expect.poll(async () => (await boxes())[12].width).toBeGreaterThan(width / 4);
    const [block, given, ...others] = await boxes();
    await page.screenshot({ path: info.outputPath("layouts.png"), fullPage: true });
    expect([block.width, given.width, given.height]).toEqual([width - 16, width - 16, 400]);
    expect(block.height).toBeCloseTo(block.width / 1.5, 0);
    for (const box of others.slice(0, 10)) expect(box.width).toBeGreaterThan(330);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("in a narrow column the controls leave room for the cells", async ({ page, site }, info) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const tags = ["", 'rule="3d"', 'rule="3d" controls="full" lang="fr"'].map((attributes) => tag(attributes));
  const lives = await host(page, site, `<div style="width: 312px">${tags.join("<br>")}</div>`);
  await expect(page.locator(".slice")).toHaveCount(2);
  for (const canvas of await lives.locator("canvas").all())
    await expect.poll(async () => (await canvas.boundingBox()).height).toBeGreaterThanOrEqual(155);
  await page.screenshot({ path: info.outputPath("narrow.png"), fullPage: true });
});

test("whatever follows a step waits for it", async ({ page, site }) => {
  await host(page, site, "");
  const results = await page.evaluate(async (acorn) => {
    const followers = [
      () => {},
      (life) => life.play(),
      (life) => life.load("o!"),
      (life) => life.setAttribute("rule", "B2/S"),
      (life) => life.setAttribute("speed", "max"),
      (life) => life.toggleAttribute("autoplay"),
    ];
    const results = [];
    for (const follow of followers) {
      const life = document.createElement("game-of-life");
      life.textContent = acorn;
      document.body.replaceChildren(life);
      life.step(5206);
      const saved = life.save();
      follow(life);
      results.push(await saved);
    }
    return results;
  }, ACORN);
  const expected = await Universe.open(ACORN);
  expected.advance(5206);
  expect(expected.population).toBe(633n);
  expect(results).toEqual(Array(6).fill(expected.save("rle")));
});

test("an edit of the text takes its turn among the calls", async ({ page, site }) => {
  const life = await host(page, site, tag("", ACORN));
  const [before, after] = await life.evaluate(async (life) => {
    await life.pause();
    life.step(5206);
    const before = life.save();
    life.textContent = "3o!";
    life.step();
    return Promise.all([before, life.save()]);
  });
  expect(await cellsOf(before)).toHaveLength(633);
  expect(await cellsOf(after)).toEqual(await cellsOf("3o!", 1));
});

test("pause() ends every step called before it, and none after", async ({ page, site }) => {
  const life = await host(page, site, tag('rule="B2/S"', "2o$2o!"));
  const [stopped, later] = await life.evaluate(async (life) => {
    await life.pause();
    const calls = [life.step(10n ** 9n), life.save("macrocell"), life.step(10n ** 9n)];
    await new Promise((resolve) => life.addEventListener("generation", resolve));
    await Promise.all([life.pause(), ...calls]);
    const stopped = life.generation;
    await life.step(2);
    return [stopped, life.generation];
  });
  expect(stopped).toBeLessThan(10n ** 9n);
  expect(later).toBe(stopped + 2n);
});

test("text that an editor has marked up opens as it was written", async ({ page, site }) => {
  const texts = [
    ".*..<br>..*.<br>***.",
    "<br />\n.*..<br />\n..*.<br />\n***.<br />\n",
    "\n  .*..\n  <br>..*.\n  <br>***.\n",
    "<p>.*..</p>\n<p>..*.</p>\n<p>***.</p>",
    "<div>x = 3, y = 3</div><div>bo$2bo$3o&nbsp;!</div>",
    "\n  <pre><code>.*..\n..*.\n***.\n</code></pre>\n",
    "<p>.*…<br>..*..<br>***..</p>",
    "-O—<br>–O–<br>OOO–",
  ];
  const lives = await host(page, site, texts.map((text) => tag("", text)).join(""));
  for (const saved of await savedAll(lives)) expect(await cellsOf(saved)).toEqual(await cellsOf(GLIDER));
  await expect(page.locator(".message")).toHaveCount(0);
});

test("the tag that Share writes survives minifiers, blog engines and encodings", async ({ page, site }) => {
  const about = '#N Élan <b>&amp; "co"… 🦠\n#C two  spaces -- *and* [stars]\n';
  const sources = [
    `#CXRLE Pos=-7,9 Gen=12\n${about}${rle("B36/S23", GLIDER)}`,
    rle("B2/S34H+Zombies+Colours", "ABC$.IJ!"),
    rle("B3/S23:T20,10", GLIDER),
    rle("3D4/4", "2o$o/bo!"),
  ];
  const universes = await Promise.all(sources.map((source) => Universe.open(source)));
  const code = universes
    .flatMap((one) => ["rle", "macrocell"].map((format) => embedCode(one.save(format), 8, "vivarium.js")))
    .join("\n");
  expect(embedCode(rle("B3/S23", GLIDER), 8, "v.js")).toContain(`rule = B3/S23<br>${GLIDER}<`);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const headers = {
    "content-type": "text/html; charset=iso-8859-1",
    "content-security-policy": "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:",
  };
  for (const body of [code.replace(/\s+/g, " "), code.replaceAll("\n", "<br />\n")]) {
    await page.goto(site.add("blog.html", body, headers));
    expect(await savedAll(page.locator("game-of-life"))).toEqual(
      universes.flatMap((one) => [one.save("rle"), one.save("rle")]),
    );
  }
});

test("removing the rule keeps the cells, under the pattern's own rule", async ({ page, site }) => {
  const life = await host(page, site, tag('rule="B3/S23"', "o!"));
  const saved = await life.evaluate(
    (life, source) => {
      life.load(source);
      life.step(4);
      life.removeAttribute("rule");
      return life.save();
    },
    rle("B36/S23", GLIDER),
  );
  expect(saved).toContain("B36/S23");
  expect(await cellsOf(saved)).toEqual(await cellsOf(GLIDER, 4));
});

test("each load fires one generation event", async ({ page, site }) => {
  await host(page, site, "");
  const populations = await page.evaluate(async () => {
    const life = document.createElement("game-of-life");
    const heard = [];
    life.addEventListener("generation", ({ detail }) => heard.push(detail.population));
    life.textContent = "o!";
    document.body.append(life);
    for (const source of ["2o!", "#CXRLE Pos=0,0 Gen=5\nx = 3, y = 1\n3o!", "4o!"]) await life.load(source);
    return heard;
  });
  expect(populations).toEqual([1n, 2n, 3n, 4n]);
});

test("a slow src says so, and pause() does not wait for it", async ({ page, site }) => {
  const requested = new Promise((resolve) => page.route("**/slow.rle", resolve));
  const life = await host(page, site, tag('src="slow.rle" autoplay speed="max"'));
  await life.evaluate((life) => life.pause());
  await expect(page.getByRole("note")).toContainText("Loading");
  await (await requested).fulfill({ body: "3o!" });
  await expect(page.locator(".population b")).toHaveText("3");
  await expect(page.getByRole("note")).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  expect(await life.evaluate((life) => life.generation)).toBe(0n);
});

test("a src on disk is explained", async ({ page }, info) => {
  writeFileSync(
    info.outputPath("host.html"),
    pageWith(tag('src="a.rle"'), new URL("vivarium.js", DIST).href),
  );
  await page.goto(pathToFileURL(info.outputPath("host.html")).href);
  await expect(page.getByRole("alert")).toContainText("opened from disk");
});

test("it follows an ancestor's language, through shadow roots and moves", async ({ page, site }) => {
  const life = await host(page, site, `${tag()}<div id="shadow"></div><div id="english" lang="en"></div>`);
  const label = page.locator(".generation small");
  await life.evaluate((life) =>
    document.querySelector("#shadow").attachShadow({ mode: "open" }).append(life),
  );
  await page.evaluate(() => document.documentElement.setAttribute("lang", "fr"));
  await expect(label).toHaveText("Génération");
  await life.evaluate((life) => document.querySelector("#english").append(life));
  await expect(label).toHaveText("Generation");
});

/** Takes the element out, waits until its board is freed, changes it, and puts it back. */
async function putBack(page, life, change = (_life) => {}) {
  const handle = await life.elementHandle();
  await handle.evaluate((life) => life.remove());
  await expect.poll(() => page.workers().length).toBe(0);
  await handle.evaluate(change);
  await handle.evaluate((life) => document.body.append(life));
}

test("the reader's edits outlast a time out of the page, which frees the board", async ({ page, site }) => {
  const life = await host(page, site, tag('controls="full" style="height: 400px"'));
  const app = new App(page);
  await life.evaluate((life) => life.step(4));
  await app.button("Draw").click();
  await app.drag({ x: 100, y: 100 }, { x: 180, y: 100 });
  const [drawn, patches] = [await app.saved(), await app.patches()];
  expect(patches.length).toBeGreaterThan(6);
  for (let times = 0; times < 2; times++) {
    await putBack(page, life);
    expect(await app.saved()).toBe(drawn);
    await expect.poll(app.patches).toEqual(patches);
  }
  await putBack(page, life, (life) => life.setAttribute("rule", "B36/S23"));
  expect(await app.saved()).toBe(drawn.replace("B3/S23", "B36/S23"));
  await life.evaluate((life) => life.reset());
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await putBack(page, life, (life) => life.replaceChildren("3o!"));
  expect(await app.cells()).toEqual(await cellsOf("3o!"));
});

test("an edit on its way outlasts moves in quick succession", async ({ page, site }) => {
  const life = await host(page, site, tag());
  const population = await life.evaluate(async (life) => {
    await life.load("2o$2o!");
    life.set({ x: 9, y: 9 }, 1);
    for (const wait of [0, 0, 1, 5, 20, 60]) {
      life.remove();
      await new Promise((resolve) => setTimeout(resolve));
      document.body.append(life);
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    return (await life.cells()).length;
  });
  expect(population).toBe(5);
});

test("removal refuses a step under way, and keeps a large board in the middle of a stroke", async ({
  page,
  site,
}) => {
  const life = await host(
    page,
    site,
    tag('controls="full" rule="B2/S" style="height: 400px" zoom="9"', "2o$2o!"),
  );
  const app = new App(page);
  await app.settle();
  const refusal = await life.evaluate(async (life) => {
    const step = life.step(10n ** 9n).catch(({ code }) => code);
    await new Promise((resolve) => life.addEventListener("generation", resolve));
    life.remove();
    return step.finally(() => document.body.append(life));
  });
  expect(refusal).toBe("DISPOSED");
  await life.evaluate((life, row) => life.load(`${row.repeat(300)}!`), `${"ob".repeat(150)}$`);
  await app.settle();
  await app.button("Draw").click();
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(200, 100);
  const drawn = await app.saved();
  expect(await life.evaluate((life) => life.population)).not.toBe(45_000n);
  await putBack(page, life);
  expect(await app.saved()).toBe(drawn);
});

const OLD_BROWSERS = {
  "has no WebAssembly": [() => delete globalThis.WebAssembly, /needs WebAssembly/],
  "has no SIMD": [() => Object.assign(WebAssembly, { validate: () => false }), /needs WebAssembly SIMD/],
  "lacks recent array methods": [() => delete Array.prototype.toReversed, /too old.*Firefox 115/],
  "dates from 2021": [
    () => {
      for (const name of ["at", "findLast", "findLastIndex", "with", "toSorted", "toReversed"])
        delete Array.prototype[name];
      for (const name of ["structuredClone", "DecompressionStream", "OffscreenCanvas", "reportError"])
        delete globalThis[name];
      delete Object.hasOwn;
      delete String.prototype.at;
    },
    /too old/,
  ],
  "cannot make style sheets": [() => delete CSSStyleSheet.prototype.replaceSync, /too old.*Safari 16.4/],
};

for (const [fault, [age, sentence]] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${fault} gets a sentence in place`, async ({ page, site }) => {
    await page.addInitScript(age);
    const life = await host(page, site, tag('onerror="this.title = event.error.code"'));
    await expect(life.getByRole("alert")).toContainText(sentence);
    await expect(life).toHaveAttribute("title", "NO_WEBASSEMBLY");
  });
}
