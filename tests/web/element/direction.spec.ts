import { contrast } from "../../../web/paint/contrast.ts";
import { App, cellsOf, expect, GLIDER, GUN, rle, test } from "../../support/app.ts";
import { patches } from "../../support/pixels.ts";
import { pageWith } from "../../support/site.ts";

const BOX = 'style="width: 600px; height: 400px"';

async function host(page, site, attributes = "", text = GLIDER, headers = {}) {
  await page.goto(
    site.add("host.html", pageWith(`<game-of-life ${attributes}>${text}</game-of-life>`), headers),
  );
  const app = new App(page);
  await app.settle();
  return app;
}

const set = (app, name, value) =>
  app.board.evaluate((life, pair) => life.setAttribute(...pair), [name, value]);
const count = (app, colour?) => async () => (await app.patches(colour)).length;
const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;

/** The cell in the middle of the canvas, and how many pixels wide cells are, found by clicking. */
async function view(app) {
  await app.settle();
  const { x, y, width, height } = await app.canvas.boundingBox();
  const cellAt = async (dx) => {
    await app.board.evaluate((life) => {
      life.clicked = new Promise((resolve) => life.addEventListener("cell", ({ detail }) => resolve(detail)));
    });
    await app.page.mouse.click(x + width / 2 + dx, y + height / 2);
    return app.board.evaluate((life) => life.clicked);
  };
  const [middle, beside] = [await cellAt(0), await cellAt(200)];
  return [middle.x, middle.y, middle.z, Math.round(200 / Number(beside.x - middle.x))];
}

test("a glider stays in view through a resize and a click, until the reader drags", async ({
  page,
  site,
}) => {
  const app = await host(page, site, `${BOX} autoplay speed="40"`);
  await expect.poll(app.generation).toBeGreaterThan(60n);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(102, 101);
  await page.mouse.up();
  await app.board.evaluate((life) => Object.assign(life.style, { width: "260px", height: "150px" }));
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(count(app)).toBe(5);
  await app.drag({ x: 50, y: 50 }, { x: 70, y: 50 });
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(count(app)).toBe(0);
  await app.button("Fit").click();
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(count(app)).toBe(5);
});

test("a spaceship is followed through the slices of 3D, unless one is named", async ({ page, site }) => {
  const ship = rle("3D4,5/5", "o2bo$o2bo$b2o/b2o$b2o!");
  const app = await host(page, site, `${BOX} axis="y"`, ship);
  for (const generations of [0, 41, 1001]) {
    await app.board.evaluate((life, n) => life.step(n), generations);
    await app.settle();
    await expect.poll(count(app)).toBeGreaterThan(0);
  }
  await set(app, "slice", "-7");
  await expect(app.board.locator(".slice b")).toHaveText("y = -7");
});

test("zoom, x and y place the camera, at any distance, and over the script", async ({ page, site }) => {
  const app = await host(page, site, BOX, scripted("ZOOM 10 X 7 Y -3"));
  expect(await view(app)).toEqual([8n, -2n, 0n, 10]);
  await set(app, "zoom", "20");
  await set(app, "x", `${10n ** 30n}`);
  expect(await view(app)).toEqual([10n ** 30n, -2n, 0n, 20]);
  await set(app, "follow", "auto");
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(() => view(app)).toEqual([101n, 101n, 0n, 20]);
});

test("Share's tag shows what the page showed", async ({ app, page, site }) => {
  await app.open(scripted("PASTE 2o$2o! -6 0", GUN));
  await app.keys("Space", "Space", "Space", "m", "ArrowLeft");
  const cells = await app.cells();
  await app.button("Share").click();
  const code = await app.dialog.getByRole("textbox", { name: "Embed code" }).inputValue();
  const [x, y] = ["x", "y"].map((name) => new RegExp(` ${name}="(.*?)"`).exec(code)[1]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.add("tag.html", `<!doctype html><body style="margin: 0">${code}`));
  expect(await app.cells()).toEqual(cells);
  expect((await view(app)).slice(0, 2)).toEqual([BigInt(x), BigInt(y)]);
  for (const width of [1100, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await app.settle();
    const [patches, canvas] = [await app.patches(), await app.canvas.boundingBox()];
    const [left, right] = [Math.min, Math.max].map((end) => end(...patches.map((patch) => patch.x)));
    // The block is 6 cells left of the gun, and the gun is 36 wide.
    expect(Math.round((right - left) / (patches[0].width + 1))).toBe(41);
    expect(right - left).toBeGreaterThan(canvas.width / 2);
  }
});

/** The generations that a board shows until it has gone back twice, or has reached `until`. */
const generationsShown = (app, until) =>
  app.board.evaluate(
    (life, until) =>
      new Promise((resolve) => {
        const seen = [];
        life.addEventListener("generation", ({ detail }) => {
          seen.push(Number(detail.generation));
          if (seen.at(-1) >= until || seen.filter((now, i) => now < seen[i - 1]).length > 1) resolve(seen);
        });
        life.play();
      }),
    until,
  );

for (const kind of ["tag", "link"]) {
  test(`a ${kind} shared in the middle of a loop keeps the loop, or that it is off`, async ({
    app,
    page,
    site,
  }) => {
    const share = async () => {
      await app.button("Share").click();
      const box = app.dialog.getByRole("textbox", { name: kind === "tag" ? "Embed code" : "Link" });
      const shared = await box.inputValue();
      await app.keys("Escape");
      const other = new App(await page.context().newPage());
      await other.page.emulateMedia({ reducedMotion: "reduce" });
      await other.page.goto(kind === "tag" ? site.add("tag.html", `<!doctype html>${shared}`) : shared);
      await expect(other.counter("generation")).toHaveText("7");
      expect(await other.cells()).toEqual(await cellsOf(GLIDER, 7));
      return other;
    };
    await app.open(scripted("LOOP 12 GPS 40 STARTFROM 3"));
    await app.goTo("7");
    await expect(app.counter("generation")).toHaveText("7");
    const looping = await share();
    const seen = await generationsShown(looping, 13);
    expect([Math.min(...seen), Math.max(...seen)]).toEqual([0, 12]);
    await looping.page.close();
    await app.button("Loop as the script asks").click();
    expect((await generationsShown(await share(), 13)).at(-1)).toBeGreaterThan(12);
  });
}

test("after the rule changes, reset and goTo go back, under the new rule", async ({ page, site }) => {
  const body = "2b3o$bo2bo$o3bo$o2bo$3o!";
  const app = await host(page, site, "", body);
  const call = (name, ...values) =>
    app.board.evaluate((life, [name, values]) => life[name](...values), [name, values]);
  await call("step", 10);
  await set(app, "rule", "B36/S23");
  expect(await app.cells()).toEqual(await cellsOf(body, 10));
  for (const generation of [4, 24]) {
    await call("goTo", generation);
    expect(await app.cells()).toEqual(await cellsOf(rle("B36/S23", body), generation));
  }
  await set(app, "rule", "B2/S");
  await call("reset");
  expect([await app.generation(), await app.cells()]).toEqual([0n, await cellsOf(body)]);
  await call("step", 3);
  expect(await app.cells()).toEqual(await cellsOf(rle("B2/S", body), 3));
});

test("a script's speed ends with its pattern", async ({ page, site }) => {
  const app = await host(page, site, 'controls="full"', scripted("GPS 512"));
  await expect(app.board.locator(".speed span")).toContainText("512");
  await app.board.evaluate((life) => life.load("3o!"));
  await expect(app.board.locator(".speed span")).toHaveText(/^\s*8\b/);
});

test("the new methods, properties and events", async ({ page, site }) => {
  const app = await host(page, site, 'stop="37" speed="max"');
  const log = await app.board.evaluate(async (life) => {
    const log = [];
    for (const type of ["play", "pause", "edit"]) life.addEventListener(type, () => log.push(type));
    const stopped = new Promise((resolve) => life.addEventListener("pause", resolve));
    await life.play();
    await stopped;
    log.push(life.generation, life.playing);
    await life.goTo(8);
    log.push(life.bounds.min.x);
    await life.set({ x: -5, y: 0 }, 1);
    log.push(
      await life.get({ x: -5, y: 0 }),
      await life.cells({ min: { x: -9, y: -9 }, max: { x: 0, y: 0 } }),
    );
    await life.reset();
    log.push(life.generation, (await life.cells()).length, (await life.save("svg")).slice(0, 4));
    const refused = [life.goTo(-1), life.get(3), life.set({ x: 0, y: 0 }, 9), life.cells({})];
    return [...log, ...(await Promise.all(refused.map((call) => call.catch(({ code }) => code))))];
  });
  const cell = { x: -5n, y: 0n, z: 0n, state: 1, alive: true, zombie: false, colour: 0 };
  expect(log).toEqual([
    "play",
    "pause",
    37n,
    false,
    2n,
    "edit",
    1,
    [cell],
    0n,
    5,
    "<svg",
    ...Array(4).fill("BAD_ARGUMENT"),
  ]);
});

test("a cell can be chosen with the keys, which draw nothing under basic controls", async ({
  page,
  site,
}) => {
  const app = await host(page, site, BOX);
  await app.board.evaluate((life) =>
    life.addEventListener("cell", ({ detail: { x, y, alive } }) => life.setAttribute("title", [x, y, alive])),
  );
  await app.canvas.focus();
  await app.keys("Shift+ArrowRight", "Shift+ArrowRight", "x");
  await expect(app.board).toHaveAttribute("title", "2,1,true");
  expect(await app.cells()).toHaveLength(5);
});

test("attributes win over a script's playback, and reduced motion over both", async ({ page, site }) => {
  const text = scripted("AUTOSTART GPS 1000 STOP 20");
  const paused = (app) => () => app.board.evaluate((life) => !life.playing && life.generation);
  await expect.poll(paused(await host(page, site, "", text))).toBe(20n);
  await expect.poll(paused(await host(page, site, 'stop="50"', text))).toBe(50n);
  await expect.poll((await host(page, site, 'stop="off"', text)).generation).toBeGreaterThan(100n);
  await page.emulateMedia({ reducedMotion: "reduce" });
  const still = await host(page, site, "autoplay", text);
  await page.waitForTimeout(200);
  expect(await paused(still)()).toBe(0n);
});

test("a state's colour comes from the host page, else the script, unless a theme is named", async ({
  page,
  site,
}) => {
  const text = scripted("COLOR ALIVE Yellow COLOR 3 0 0 255", rle("B3/S23+Zombies", "A.A.C!"));
  const app = await host(page, site, BOX, text);
  const style = (name, value) =>
    app.board.evaluate((life, pair) => life.style.setProperty(...pair), [name, value]);
  await expect.poll(count(app, [255, 255, 0])).toBe(2);
  await expect.poll(count(app, [0, 0, 255])).toBe(1);
  await style("--life-state-3", "red");
  await expect.poll(count(app, [255, 0, 0])).toBe(1);
  await set(app, "theme", "light");
  await expect.poll(count(app)).toBe(2);
});

test("labels are text on their cells, under the strict policy, with one quiet notice", async ({
  page,
  site,
}) => {
  const policy = `default-src 'none'; script-src ${new URL(site.url).origin} 'wasm-unsafe-eval'; worker-src blob:`;
  const script = 'THUMBNAIL ANGLE 9 "Hello" ZOOM 20 LABEL 0 0 20 "&lt;b>one" LABELT 2 3 0 LABEL 0 4 20 "two"';
  const logs = [];
  page.on("console", (message) => logs.push(message.text()));
  const app = await host(page, site, "", scripted(script, "2o$2o!"), { "content-security-policy": policy });
  await expect(page.getByRole("note")).toHaveText(
    /^\s*Skipped in the LifeViewer script: THUMBNAIL, ANGLE\.\s*$/,
  );
  const [note, canvas] = [await page.getByRole("note").boundingBox(), await app.canvas.boundingBox()];
  expect(note.y).toBeGreaterThanOrEqual(canvas.y + canvas.height - 1);
  await app.settle();
  expect(await app.board.ariaSnapshot()).toMatch(/<b>one.*Hello/s);
  const [{ x, y, width, height }, [cell]] = [
    await page.getByText("<b>one").boundingBox(),
    await patches(app.canvas),
  ];
  expect(Math.hypot(x + width / 2 - cell.x, y + height / 2 - cell.y)).toBeLessThan(2);
  for (const shown of [0, 1, 1, 0]) {
    await app.board.evaluate((life) => life.step());
    await expect(page.locator("[part=label]")).toHaveCount(1 + shown);
  }
  const answer = await page.evaluate(async () => (await Vivarium.Universe.open("3o!")).identify().period);
  expect([answer, logs.filter((line) => !line.includes("favicon"))]).toEqual([2, []]);
});

test("a label of any colour can be read in either theme", async ({ page, site }) => {
  const colours = ["White", "Yellow", "Black", "Navy", "Nonesuch"];
  const script = colours.map((name, i) => `COLOR LABEL ${name} LABEL 1 ${2 * i - 3} 20 "${name}"`).join(" ");
  const app = await host(page, site, BOX, scripted(script));
  for (const theme of ["light", "dark"]) {
    await set(app, "theme", theme);
    const contrasts = async () => {
      const [ground, ...labels] = await app.board
        .locator("canvas, [part=label]")
        .evaluateAll((all) =>
          all.map((one, i) =>
            getComputedStyle(one)[i ? "color" : "backgroundColor"].match(/\d+/g).map(Number),
          ),
        );
      return labels.map((label) => contrast(label, ground) >= 4.5);
    };
    await app.settle();
    await expect.poll(contrasts).toEqual(colours.map(() => true));
  }
});

test("the page obeys a script, keeps it through a reload, and lets its loop be turned off", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.open(scripted('AUTOSTART LOOP 12 GPS 200 PASTE 2o$2o! -5 0 LABEL 0 -2 16 "Glider"'));
  await expect(page.locator("[part=label]")).toHaveText("Glider");
  await page.waitForTimeout(400);
  expect(await app.generation()).toBeLessThanOrEqual(12n);
  await app.button("Loop as the script asks").click();
  await expect.poll(app.generation).toBeGreaterThan(40n);
  await app.stored(/Glider/);
  await page.reload();
  await expect(page.locator("[part=label]")).toHaveText("Glider");
  await expect(app.counter("population")).toHaveText("9");
});

test("overlay marks the cells that die, and counts neighbours", async ({ page, site }) => {
  const app = await host(page, site, `${BOX} zoom="40" overlay="next"`, "3o!");
  const picture = () => app.canvas.evaluate((canvas) => canvas.toDataURL());
  await expect.poll(count(app, [240, 80, 110])).toBe(2);
  await app.board.evaluate((life) => life.removeAttribute("overlay"));
  await expect.poll(count(app, [240, 80, 110])).toBe(0);
  const plain = await picture();
  await set(app, "overlay", "counts");
  await expect.poll(picture).not.toBe(plain);
});
