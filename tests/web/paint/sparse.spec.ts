import { expect, test } from "../../support/app.ts";

test("far out, lone cells are drawn at full strength", async ({ app }) => {
  await app.open("o5000000bo3000000$o!");
  expect(await app.patches()).toHaveLength(3);
});
