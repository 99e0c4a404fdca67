import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { vivarium } from "../../../support/command.ts";
import { expect, test } from "../../../support/kata-page.ts";
import { RIGHT } from "../programs.ts";

async function downloaded(kata, button) {
  const [file] = await Promise.all([kata.page.waitForEvent("download"), kata.button(button).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("Download gives the program's folder, and the command's own test files", async ({ kata }) => {
  await kata.goTo("Zombies");
  await kata.write(`export ${RIGHT}`);
  await kata.button("Download").click();
  const { name, bytes } = await downloaded(kata, "Download the folder");
  expect(name).toBe("life-zombies.zip");
  expect(strFromU8(unzipSync(bytes)["life-zombies/life.js"])).toBe(`export ${RIGHT}`);
  for (const [button, framework, file] of [
    ["pytest", "pytest", "test_life.py"],
    ["Jest", "jest", "life.test.js"],
    ["JUnit 5, Kotlin", "kotlin", "LifeTest.kt"],
  ]) {
    const { name, bytes } = await downloaded(kata, button);
    expect([name, String(bytes)]).toEqual([
      file,
      vivarium(["cases", "--rule", "zombies", "--to", framework]).stdout,
    ]);
  }
});

test("the timer counts rounds, shows large in projector mode, and outlasts a reload", async ({
  kata,
  page,
}) => {
  await page.clock.install();
  await page.reload();
  const clock = page.getByRole("timer");
  await kata.button("Run a dojo").click();
  await page.getByLabel("Minutes in a round").fill("7");
  await kata.button("Start the timer").click();
  await page.clock.fastForward("02:00");
  await page.reload();
  await expect(clock).toHaveText(/^(5:00|4:[45]\d)$/);
  const { height } = await clock.boundingBox();
  await kata.button("Run a dojo").click();
  await kata.button("Projector mode").click();
  await expect.poll(async () => (await clock.boundingBox()).height).toBeGreaterThan(2 * height);
  await page.clock.fastForward("05:00");
  await expect(page.getByText("Time is up")).toBeVisible();
  await kata.button("Next round").click();
  await kata.button("Pause the timer").click();
  await page.clock.fastForward("30:00");
  await expect(page.getByRole("group", { name: "Timer" })).toContainText(/Round 2\s+(7:00|6:[45]\d)/);
});

test("the handout is one page in each language, and holds no code", async ({ kata, page }) => {
  await kata.write("// mine");
  for (const [title, format] of [
    ["The Game of Life kata", "A4"],
    ["Le kata du jeu de la vie", "Letter"],
  ]) {
    if (format === "Letter") await kata.button("Français").click();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(page.getByRole("figure")).toHaveCount(12);
    await expect(kata.editor).toBeHidden();
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g)).toHaveLength(1);
    await page.emulateMedia({ media: "screen" });
  }
});
