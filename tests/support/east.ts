/** What tests expect of East, the rule table of tests/cases/tables.ts. */
import { type App, expect } from "./app.ts";

export const AFTER_TWO = ["0,0:2", "1,0:2", "2,0"];

export async function expectEast(app: App) {
  await expect(app.button(/^Rule/)).toContainText("East");
  await expect(app.dialog).toBeHidden();
  await app.goTo("2");
  await expect.poll(app.cells).toEqual(AFTER_TWO);
}

export const HEAD = [200, 0, 200];
