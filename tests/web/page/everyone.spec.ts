import axe from "axe-core";
import { App, expect, GLIDER, rle, test } from "../../support/app.ts";

async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`);
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ app, page, site }) => {
    await page.emulateMedia({ colorScheme });
    await app.open(`#N Name\n${rle("B3/S23+Zombies+Colours", "BCD!")}`);
    await app.button(/^Population/).click();
    await app.button("3D").click();
    await app.keys("w", "Shift+ArrowUp");
    expect(await violations(page)).toEqual([]);
    await app.button("Square").click();
    for (const name of ["Menu", "Share", "Patterns", /^Rule/, "My work"]) {
      await (name === "My work" ? app.menu(name) : app.button(name).click());
      await expect(app.dialog).toBeVisible();
      expect(await violations(page)).toEqual([]);
      await app.keys("Escape");
    }
    await page.goto(`${site.url}lesson.html`);
    await expect(page.locator(".population b").first()).toHaveText("36");
    expect(await violations(page)).toEqual([]);
  });
}

test("reduced motion starts paused, and the keyboard alone draws, selects and is told of it", async ({
  app,
  page,
}) => {
  const announced = app.board.getByRole("status");
  await expect(announced).toHaveText("Paused at generation 0, population 36");
  await app.open("o!");
  await app.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp");
  await expect(announced).toHaveText(/: dead cell$/);
  const [place] = (await announced.textContent()).split(":");
  await app.keys("x");
  await expect(announced).toHaveText(`${place}: live cell`);
  expect(await app.cells()).toContain(place.replace(" ", ""));
  await app.keys("s", "x", "Shift+ArrowRight", "x", "Delete");
  await expect.poll(app.cells).toEqual(["0,0"]);
  await page.keyboard.press("Tab");
  await expect(app.button("Move the view")).toBeFocused();
  await app.keys("Space");
  expect(await app.generation()).toBe(0n);
  await app.keys("?");
  await expect(app.dialog).toContainText("Step back");
});

test("AZERTY's brackets and full stop work", async ({ app }) => {
  await app.open(rle("3D4/4", "o/2o!"));
  const [before] = await app.patches();
  await app.canvas.dispatchEvent("keydown", { key: "]", code: "Minus", ctrlKey: true, altKey: true });
  await app.canvas.dispatchEvent("keydown", { key: ".", code: "Comma", shiftKey: true });
  await app.settle();
  const after = await app.patches();
  expect(after).toHaveLength(2);
  expect(after[0].width).toBeGreaterThan(1.8 * before.width);
});

test("shortcuts work on a Russian and a Hebrew keyboard", async ({ app }) => {
  await app.open("o!");
  const press = async (key, code, modifiers = {}) => {
    await app.canvas.dispatchEvent("keydown", { key, code, ...modifiers });
    await app.settle();
  };
  const [before] = await app.patches();
  await press("ч", "KeyX");
  expect(await app.cells()).toEqual([]);
  await press("я", "KeyZ", { ctrlKey: true });
  await press("ъ", "BracketRight");
  expect((await app.patches())[0].width).toBeGreaterThan(1.8 * before.width);
  await press("'", "KeyW");
  await expect(app.button("Why?")).toHaveAttribute("aria-pressed", "true");
});

test("after drawing with the keys, Enter plays rather than pressing the last button again", async ({
  app,
}) => {
  await app.button("Clear").focus();
  await app.keys("Enter");
  await app.keys("x", "Shift+ArrowRight", "x", "Shift+ArrowRight", "x", "Enter");
  await expect.poll(app.generation).toBeGreaterThan(1n);
  await expect(app.counter("population")).toHaveText("3");
});

test("a dialog closes on its backdrop, and not on its scroll bar", async ({ app, page }) => {
  await app.button("Patterns").click();
  // Headless browsers hide scroll bars; a press on the border has the same target.
  const { x, y, width } = await app.dialog.boundingBox();
  await page.mouse.click(x + width - 0.5, y + 200);
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(x + width + 20, y + 200);
  await expect(app.dialog).toBeHidden();
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("no line can break between a word and its punctuation", async ({ app, page, site }) => {
    const breakable = /« | [»:;?!]/;
    await app.button(/^Règle/).click();
    await app.dialog.getByRole("textbox").fill("inconnue");
    await app.button("Appliquer").click();
    await expect(app.dialog.getByRole("alert")).toContainText("« inconnue »");
    expect(await app.dialog.innerText()).not.toMatch(breakable);
    await page.goto(`${site.url}lesson.html`);
    await expect(page.getByText("Vérifier mon kata")).toBeVisible();
    expect(await page.locator("main").innerText()).not.toMatch(breakable);
  });

  test("rules and names are in French, and what is shown reads back", async ({ app, page }) => {
    await expect(app.canvas).toHaveAccessibleName(/Canon à planeurs/);
    await app.button("3D").click();
    await app.button("Couleurs").click();
    await app.settle();
    const cells = await app.cells();
    await app.menu("Vue texte");
    await expect(app.dialog.getByRole("textbox")).toHaveValue(/^Règle : 3D B4\/S4\+Couleurs$/m);
    const text = await app.dialog.getByRole("textbox").inputValue();
    await app.keys("Escape", "o");
    await app.dialog.getByRole("textbox").fill(`${text}+`);
    await app.button("Ouvrir").click();
    await expect(app.dialog.getByRole("alert")).toContainText("3D B4/S4+Couleurs");
    await app.dialog.getByRole("textbox").fill(text);
    await app.button("Ouvrir").click();
    await expect(app.dialog).toBeHidden();
    expect([(await app.cells()).length, await app.saved()]).toEqual([
      cells.length,
      expect.stringContaining("3D4/4+Colours"),
    ]);
    await app.keys("p");
    await app.button(/^Planeur Vaisseau/).click();
    await app.menu("English");
    await expect(page.locator(".caption b")).toHaveText("Glider");
    await expect(app.canvas).toHaveAccessibleName(/Glider/);
  });

  test("the page, its errors and the lesson follow the browser, and can be switched", async ({
    app,
    page,
    site,
  }) => {
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await app.menu("Ouvrir un motif");
    await app.dialog.getByRole("textbox").fill("x = 1, y = 1\no%!");
    await app.button("Ouvrir").click();
    await expect(app.dialog.getByRole("alert")).toContainText(/ligne 2/i);
    await page.goto(`${site.url}lesson.html`);
    await expect(page.getByRole("heading", { name: "Sous-population" })).toBeVisible();
    const example = page.locator("section game-of-life").first();
    await example.getByRole("button", { name: "Avancer d’une génération" }).click();
    await expect(example.locator(".generation b")).toHaveText("1");
    await expect(example.locator(".population b")).toHaveText("0");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await app.visit(site.url);
    await app.menu("English");
    await expect(app.button("Patterns")).toBeVisible();
    await page.reload();
    await expect(app.button("Patterns")).toBeVisible();
  });
});

for (const [locale, width, height] of [
  ["en-GB", 360, 640],
  ["fr-FR", 360, 640],
  ["fr-FR", 320, 568],
  ["fr-FR", 568, 320],
  ["en-GB", 844, 360],
] as const) {
  test.describe(`on a ${width}×${height} phone, in ${locale}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true, locale });

    test("every control is on screen, uncovered and 44 px", async ({ app, page }) => {
      const misfits = () =>
        page.locator("button:visible, input:visible").evaluateAll((controls) =>
          controls
            .filter((control) => {
              const { left, right, top, width, height } = control.getBoundingClientRect();
              const uncovered = control.contains(
                document.elementFromPoint(left + width / 2, top + height / 2),
              );
              return width < 43.9 || height < 43.9 || left < 0 || right > innerWidth || !uncovered;
            })
            .map((control) => control.outerHTML.slice(0, 120)),
        );
      await app.button("3D").click();
      await app.button(/^(Colours|Couleurs)$/).click();
      await app.keys("d");
      expect(await misfits()).toEqual([]);
      await app.keys("Control+a");
      expect(await misfits()).toEqual([]);
    });

    test("with a loop, a card, a palette and notices, Fit can be pressed and the cells seen", async ({
      app,
      page,
    }) => {
      await app.board.evaluate(
        (board, text) => board.load(text),
        `#C [[ LOOP 40 ]]\n${rle("B3/S23+Colours", "A7.A8$A7.A!")}`,
      );
      await app.button(/^Population/).tap();
      await app.keys("d");
      const pressFit = () => app.button(/^(Fit|Tout voir)$/).tap({ timeout: 5000 });
      await pressFit();
      await app.settle();
      const isUncovered = ({ x, y }) => document.elementFromPoint(x, y)?.matches("game-of-life");
      const cells = await app.patches();
      expect(await Promise.all(cells.map((cell) => page.evaluate(isUncovered, cell)))).toEqual([
        true,
        true,
        true,
        true,
      ]);
      await app.keys("Control+a", "u", "Control+c");
      await pressFit();
    });

    test("no card covers the slice, or the cell that Why? explains", async ({ app, page }) => {
      await app.board.evaluate((board, text) => board.load(text), rle("3D4/4", "o7bo8$o7bo/o!"));
      const uncovered = async () =>
        page.evaluate(
          (cells) =>
            cells.filter(
              ({ x, y, width }) => width > 4 && document.elementFromPoint(x, y)?.matches("game-of-life"),
            ).length,
          await app.patches(),
        );
      for (const name of [/^(Volume view|Vue en volume)$/, /^(Why|Pourquoi)/]) {
        await expect.poll(uncovered).toBe(4);
        await app.button(name).tap();
        await app.settle();
      }
      await expect.poll(uncovered).toBe(4);
      const [corner] = await app.patches();
      await page.touchscreen.tap(corner.x, corner.y);
      await expect(page.locator(".why .heading")).toHaveText(/\(0\D+0\D+0\)/);
      await expect(page.locator(".fate")).toBeInViewport();
      await app.button(/^(Next slice|Tranche suivante)$/).tap();
      await expect(page.locator(".why .heading")).toHaveText(/\(0\D+0\D+1\)/);
    });

    test("an embed's buttons and counters share one line", async ({ page, site }) => {
      await page.goto(`${site.url}lesson.html`);
      const bar = page.locator("section game-of-life .bar").first();
      await expect(bar.locator(".population b")).toHaveText("3");
      expect((await bar.boundingBox()).height).toBeLessThan(60);
    });
  });
}

test.describe("with fingers", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("one draws or pans by tool, and two pinch without drawing", async ({ app, page, context }) => {
    const session = await context.newCDPSession(page);
    const touch = async (...steps: number[][][]) => {
      for (const [i, fingers] of [...steps, []].entries()) {
        const type = i ? (fingers.length ? "touchMove" : "touchEnd") : "touchStart";
        await session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
        });
      }
      await app.settle();
    };
    await app.open("o!");
    const [before] = await app.patches();
    await touch([[100, 300]], [[130, 300]], [[140, 300]]);
    expect((await app.patches())[0].x).toBe(before.x + 40);
    await app.keys("d");
    await touch(
      [
        [150, 280],
        [210, 280],
      ],
      [
        [120, 280],
        [240, 280],
      ],
    );
    expect(await app.cells()).toEqual(["0,0"]);
    expect((await app.patches())[0].width).toBeGreaterThan(1.8 * before.width);
    await touch([[40, 420]], [[200, 420]]);
    expect((await app.cells()).length).toBeGreaterThan(3);
  });
});

test("without WebAssembly SIMD, the page explains", async ({ page, site }) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly SIMD");
});

test("a browser that is too old gets a sentence, even if it cannot read the script", async ({
  browser,
  site,
}) => {
  for (const age of [
    (page) => page.addInitScript(() => delete Array.prototype.toReversed),
    (page) => page.route("**/page.js", (route) => route.fulfill({ body: "syntax from the future" })),
  ]) {
    const page = await browser.newPage();
    await age(page);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("Safari 16.4");
    await page.close();
  }
});

test("the page works from a file with no network, volume view included", async ({ page, context }) => {
  await context.setOffline(true);
  const app = new App(page);
  await app.visit(new URL("../../../dist/index.html", import.meta.url).href);
  await app.open(GLIDER);
  await app.button("3D").click();
  await expect
    .poll(() => page.evaluate(() => document.querySelector(".volume canvas")?.dataset.engine))
    .toContain("three");
  await app.button("Share").click();
  await expect(app.dialog).toContainText(
    /nobody else could open a link.*Copy vivarium.js from this page’s folder/s,
  );
  await expect(app.dialog.getByRole("link")).toHaveCount(0);
});
