import assert from "node:assert/strict";
import { test } from "node:test";
import { openFiles } from "../../../../web/page/dialogs/open-files.ts";
import { rle } from "../../../support/cells.ts";
import { Browser } from "../../../support/tab.ts";

const asFile = (name: string, text: string) => new File([text], name);

test("of several files, a grid takes the rule that was in use and not another file's", async (context) => {
  const tab = await new Browser(context).newTab();
  await openFiles(tab.workspace, [
    asFile("glider.txt", ".*.\n..*\n***"),
    asFile("seeds.rle", rle("B2/S", "2o!")),
  ]);
  assert.deepEqual([tab.autosave.name, tab.status.rule.text], ["glider", "B3/S23"]);
});
