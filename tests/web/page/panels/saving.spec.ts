import { expect, test } from "../../../support/app.ts";

test("the browser asks before a reload would lose an edit that is still being saved", async ({
  app,
  page,
}) => {
  await app.keys(..."[[[[[");
  await app.button("Random fill").click();
  await app.settle();
  const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const askedAtOnce = await app.board.evaluate(async (board) => {
    await board.set({ x: 5000, y: 0 }, 1);
    return !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  });
  expect(askedAtOnce).toBe(true);
  await expect.poll(wouldAsk).toBe(false);
  await app.visit(page.url());
  expect(await app.board.evaluate((board) => board.get({ x: 5000, y: 0 }))).toBe(1);
});
