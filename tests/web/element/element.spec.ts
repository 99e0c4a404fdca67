import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { App, cellsOf, expect, GLIDER, rle, test } from "../../support/app.ts";
import { INK, patches } from "../../support/pixels.ts";
import { DIST, pageWith, serve } from "../../support/site.ts";

const SCRIPT = new URL("vivarium.js", DIST);
const MANUAL = readFileSync(new URL("../../../docs/embedding.md", import.meta.url), "utf8");
const tag = (attributes = "", text = GLIDER) => `<game-of-life ${attributes}>${text}</game-of-life>`;

async function host(page, site, body: string) {
  await page.goto(site.add("host.html", pageWith(body)));
  return new App(page);
}

const generations = (page): Promise<bigint[]> =>
  page.locator("game-of-life").evaluateAll((all) => all.map((one) => one.generation));

test("the script is at most 360 KB gzipped, and harmless on a server", async () => {
  const source = readFileSync(SCRIPT, "utf8");
  expect(gzipSync(source).length).toBeLessThanOrEqual(360_000);
  expect(() => new Function(source)()).not.toThrow();
});

test("the manual's examples run from another origin, under exactly the documented policy", async ({
  page,
  site,
}) => {
  const other = await serve();
  const here = (text: string) => text.replaceAll("https://example.org", new URL(site.url).origin);
  const policy = here(/^Content-Security-Policy: (.*)$/m.exec(MANUAL)[1]);
  const [markup, program] = ["html", "js"].map(
    (kind) => new RegExp(`\`\`\`${kind}\n(.*?)\`\`\``, "s").exec(MANUAL)[1],
  );
  const logs = [];
  page.on("console", (message) => logs.push(message.text()));
  const body = `<!doctype html>${markup.replace("vivarium.js", `${site.url}vivarium.js`)}${tag('controls="full"')}`;
  await page.goto(other.add("strict.html", body, { "content-security-policy": policy }));
  await expect.poll(async () => (await generations(page))[0]).toBeGreaterThan(2n);
  const printed = await page.evaluate(`new Promise(async (log) => {
    const console = { log: (...values) => log(values) };
    ${program}
  })`);
  expect(printed).toEqual([100n, 5n]);
  expect(logs.filter((line) => !line.includes("favicon"))).toEqual([]);
  other.close();
});

test("a policy that forbids the worker gives a message in place", async ({ page, site }) => {
  await page.goto(
    site.add("closed.html", pageWith(tag()), { "content-security-policy": "worker-src 'none'" }),
  );
  await expect(page.getByRole("alert")).toContainText("worker-src blob:");
});

test("one tag works from a file, even twice, and adds one global and no style", async ({ page }, info) => {
  const globals = async (html: string) => {
    writeFileSync(info.outputPath("host.html"), html);
    await page.goto(pathToFileURL(info.outputPath("host.html")).href);
    return page.evaluate(() => [
      Object.getOwnPropertyNames(window)
        .filter((name) => name !== "Vivarium")
        .sort(),
      document.styleSheets.length + document.adoptedStyleSheets.length,
    ]);
  };
  const indented = tag("", "\n      .*.\n      ..*\n      ***\n    ");
  expect(await globals(pageWith(`<script src="${SCRIPT}"></script>${indented}`, SCRIPT.href))).toEqual(
    await globals("<p>"),
  );
  await globals(pageWith(indented, SCRIPT.href));
  await expect.poll(new App(page).picture).toBe(".*/..*/***");
});

test("methods, properties and events", async ({ page, site }) => {
  await host(page, site, "");
  const log = await page.evaluate(async (glider) => {
    const log = [];
    const life = document.createElement("game-of-life");
    life.textContent = "3o!";
    for (const type of ["ready", "error"]) life.addEventListener(type, () => log.push(type));
    const stepped = life.step(2);
    document.body.append(life);
    await stepped;
    log.push(life.generation, life.population);
    await life.load(new TextEncoder().encode(glider));
    life.addEventListener("generation", ({ detail }) => detail.generation === 10n ** 20n && log.push(detail));
    await life.step(10n ** 20n);
    await life.load("x = 1, y = 1\no%!").catch(({ code, line }) => log.push(code, line));
    await life.step(-1).catch(({ code }) => log.push(code));
    await life.save("gif").catch(({ code }) => log.push(code));
    return [...log, life.population];
  }, GLIDER);
  const arrived = { generation: 10n ** 20n, population: 5n };
  expect(log).toEqual([
    "ready",
    2n,
    3n,
    "ready",
    arrived,
    "error",
    "BAD_PATTERN",
    2,
    "BAD_ARGUMENT",
    "BAD_ARGUMENT",
    5n,
  ]);
});

test("attributes are live, and CSS gives the size and colours", async ({ page, site }) => {
  const app = await host(page, site, tag('style="width: 400px; height: 300px" controls="none"'));
  const set = (name, value) => app.board.evaluate((life, pair) => life.setAttribute(...pair), [name, value]);
  const count = (colour) => async () => (await patches(app.canvas, colour)).length;
  expect(await app.canvas.boundingBox()).toMatchObject({ width: 400, height: 300 });
  await expect(page.getByRole("button")).toHaveCount(0);
  await set("theme", "dark");
  await expect.poll(count([233, 238, 244])).toBe(5);
  await app.board.evaluate((life) => life.style.setProperty("--life-cell", "hotpink"));
  await expect.poll(count([255, 105, 180])).toBe(5);
  await set("controls", "full");
  await set("lang", "fr");
  await expect(app.button("Dessiner")).toBeVisible();
  await set("rule", "hex+zombies");
  expect(await app.saved()).toContain("B2/S34H+Zombies");
  await set("rule", "life");
  await set("src", site.add("row.rle", rle("B3/S23", "3o!")));
  await expect.poll(app.cells).toEqual(["0,0", "1,0", "2,0"]);
  await set("speed", "1e6");
  await set("autoplay", "");
  await expect.poll(app.generation).toBeGreaterThan(100_000n);
});

test("a bad pattern or failed fetch shows its message in place and fires error", async ({ page, site }) => {
  const listening = 'onerror="this.title = event.error.code"';
  await host(page, site, tag(listening, "x = 1, y = 1\no%!") + tag(`${listening} src="missing.rle"`));
  await expect(page.getByRole("alert")).toHaveText([/line 2/i, /missing\.rle \(HTTP 404\)/]);
  await expect(page.locator("game-of-life[title]")).toHaveCount(2);
});

test("it takes the wheel and keys only when focused, and pauses off screen", async ({ page, site }) => {
  const app = await host(
    page,
    site,
    `${tag('style="height: 400px" speed="60"')}<div style="height: 4000px"></div>`,
  );
  const scrolled = () => page.evaluate(() => scrollY);
  await expect.poll(app.picture).toBe(".*/..*/***");
  await expect(app.canvas).toHaveCSS("touch-action", "pan-y");
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 50);
  await expect.poll(scrolled).toBe(50);
  await page.mouse.click(200, 200);
  await page.mouse.wheel(0, 240);
  await app.keys("Space");
  expect([await scrolled(), await app.generation()]).toEqual([50, 1n]);
  await app.keys("Enter");
  await page.evaluate(() => scrollTo(0, 2000));
  await app.settle();
  await app.settle();
  const parked = await app.generation();
  await page.waitForTimeout(300);
  await page.evaluate(() => scrollTo(0, 0));
  expect(await app.generation()).toBeLessThan(parked + 10n);
  await expect.poll(app.generation).toBeGreaterThan(parked + 20n);
});

test("fifty share a worker, outlive one that explodes, and free it when removed", async ({ page, site }) => {
  test.setTimeout(300_000);
  const small = 'controls="none" autoplay style="display: inline-block; width: 100px"';
  await host(
    page,
    site,
    tag('controls="full" autoplay rule="3d" speed="max" style="height: 240px"', "2o$2o!") +
      tag(small).repeat(49),
  );
  const bomb = page.locator("game-of-life").first();
  await expect(bomb.getByRole("alert")).toContainText(/memory/i, { timeout: 120_000 });
  const [stopped, ...others] = await generations(page);
  expect(others.every((generation) => generation > 0n)).toBe(true);
  await expect
    .poll(async () => (await generations(page)).filter((now, i) => i && now > others[i - 1]).length)
    .toBe(49);
  expect(await bomb.evaluate((life) => life.save("macrocell"))).toContain(`#G ${stopped}`);
  await bomb.getByRole("button", { name: "Fit" }).click();
  await expect.poll(async () => (await patches(bomb.locator("canvas"), INK, 60)).length).toBeGreaterThan(0);
  await bomb.getByRole("button", { name: "Step back" }).click();
  await expect.poll(() => bomb.evaluate((life) => life.generation), { timeout: 120_000 }).toBe(stopped - 1n);
  await bomb.getByRole("button", { name: "Reset" }).click();
  await expect(bomb.locator(".generation b")).toHaveText("0");
  await expect(bomb.getByRole("alert")).toHaveCount(0);
  expect(await bomb.evaluate((life) => life.step(64).then(() => life.population))).toBe(4284n);
  expect(page.workers()).toHaveLength(1);
  await page.evaluate(() => document.body.replaceChildren());
  await expect.poll(() => page.workers().length).toBe(0);
});

for (const [death, kill] of Object.entries({
  crashes: (page) => page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error("crash")))),
  "is killed in silence": (page) => page.workers()[0].evaluate(() => void setTimeout(close)),
})) {
  test(`when the worker ${death}, embeds recover with their patterns`, async ({ page, site }) => {
    await host(page, site, tag('style="height: 200px"') + tag('style="height: 200px" autoplay'));
    const first = page.locator("game-of-life").first();
    await first.evaluate((life) => life.step(9));
    const [old] = page.workers();
    await kill(page);
    await expect.poll(() => page.workers().filter((worker) => worker !== old).length).toBe(1);
    expect(await cellsOf(await first.evaluate((life) => life.step().then(() => life.save())))).toEqual(
      await cellsOf(GLIDER, 10),
    );
    const [, running] = await generations(page);
    await expect.poll(async () => (await generations(page))[1]).toBeGreaterThan(running + 2n);
  });
}

test("step() refuses a number that is not exact, and takes it as a bigint", async ({ page, site }) => {
  const app = await host(page, site, tag());
  const refusal = (n) => app.board.evaluate((life, n) => life.step(n).catch((error) => error.message), n);
  expect(await refusal(1e30)).toContain("bigint");
  expect(await refusal("3")).toContain('not "3"');
  await app.board.evaluate((life) => life.step(10n ** 30n));
  expect(await app.generation()).toBe(10n ** 30n);
});

test("the host's text styles do not reach the controls", async ({ page, site }) => {
  const style = "text-transform: uppercase; letter-spacing: 4px; text-indent: 2em";
  await host(page, site, `${tag()}<div dir="rtl" style="${style}">${tag()}</div>`);
  await expect(page.locator(".population b")).toHaveText(["5", "5"]);
  const [plain, styled] = await Promise.all(
    (await page.locator(".counters").all()).map((one) => one.boundingBox()),
  );
  expect([styled.x, styled.width]).toEqual([plain.x, plain.width]);
});

test("a file in the rules folder wins over a built-in name", async ({ page, site }) => {
  // In Golly, this table takes one cell to two side by side.
  site.add(
    "own/Frogs.rule",
    "@RULE Frogs\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n",
  );
  const [named, plain] = [rle("Frogs", "o!"), "o!"];
  const ways = [
    [tag('rules="own"', named), () => {}],
    [tag('rules="own" rule="Frogs"', plain), () => {}],
    [tag('rules="own"', plain), (life) => life.setAttribute("rule", "Frogs")],
    [tag('rules="own" rule="life"', named), (life) => life.removeAttribute("rule")],
    [tag("", named), (life) => life.setAttribute("rules", "own")],
  ];
  for (const [body, change] of ways) {
    const app = await host(page, site, body);
    await app.settle();
    await app.board.evaluate(change);
    await app.board.evaluate((life) => life.step());
    expect(await app.cells(), body).toEqual(["0,0", "1,0"]);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  const builtIn = await host(page, site, tag('rules="empty"', named));
  expect(await builtIn.saved()).not.toContain("@RULE");
});
