import { expect, test } from "../../support/app.ts";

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
    await expect(page.getByText("Écrivez le kata vous-même")).toBeVisible();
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
