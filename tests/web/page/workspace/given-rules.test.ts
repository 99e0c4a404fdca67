import assert from "node:assert/strict";
import { test } from "node:test";
import { openFiles, openSource } from "../../../../web/page/dialogs/open-files.ts";
import { RuleFiles } from "../../../../web/page/storage/rule-files.ts";
import { GivenRules } from "../../../../web/page/workspace/given-rules.ts";
import { Rules } from "../../../../web/page/workspace/rules.ts";
import { bareTable, patternUnder, ruleFile } from "../../../cases/tables.ts";
import { applyTable, Browser } from "../../../support/tab.ts";

const asFile = (name: string, text: string) => new File([text], name);

test("a rule file serves other tabs, or with storage blocked this one", async (context) => {
  const browser = new Browser(context);
  const [first, second] = [await browser.newTab(), await browser.newTab()];
  await openSource(first.workspace, ruleFile());
  await openSource(second.workspace, patternUnder("east"));
  assert.equal(second.status.rule.base, "east");

  browser.blocked = true;
  await openSource(first.workspace, ruleFile("West"));
  assert.ok(first.workspace.notices.shown.some(({ message }) => /until this tab closes/.test(message.en)));
  await openSource(first.workspace, patternUnder("West"));
  assert.equal(first.status.rule.base, "West");
});

test("a damaged rule file replaces no good one, however it arrives", async (context) => {
  const tab = await new Browser(context).newTab();
  const { workspace } = tab;
  await openSource(workspace, ruleFile());
  const damaged = [
    "404: Not Found",
    "<!DOCTYPE html>\n<p>Sorry",
    "@RULE East\n",
    ruleFile().split("var a")[0],
    ruleFile().replace("1,0,0,0,a", "1,0,a"),
  ];
  for (const text of damaged) {
    for (const others of [
      [],
      [asFile("West.rule", ruleFile("West"))],
      [asFile("glider.rle", "bo$2bo$3o!")],
    ]) {
      workspace.notices.clear();
      const files = [asFile("East.rule", text), asFile("WireWorld.rule", "404: Not Found"), ...others];
      await openFiles(workspace, files).catch((error) => workspace.player.report(error));
      assert.match(tab.notices, /“East” was not remembered/);
      assert.equal(await workspace.part(RuleFiles).find("East"), ruleFile());
    }
  }
  assert.deepEqual(await workspace.part(RuleFiles).names(), ["East", "West"]);
});

test("a rule that replaces a remembered one says so, and offers the old one back", async (context) => {
  const tab = await new Browser(context).newTab();
  const files = tab.workspace.part(RuleFiles);
  await openSource(tab.workspace, ruleFile());
  for (const replace of [
    (text) => openSource(tab.workspace, text),
    (text) => applyTable(tab, "East", text),
  ]) {
    await replace(ruleFile("East", 0));
    assert.match(await files.find("East"), /a,0/);
    await tab.accept("Keep the old one");
    assert.equal(await files.find("East"), ruleFile());
  }
  await openSource(tab.workspace, ruleFile("East", 1));
  await tab.run("undo");
  assert.equal(await files.find("East"), ruleFile("East", 1));
});

test("a table with no @RULE line may replace a remembered rule", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await openSource(workspace, ruleFile());
  await workspace.part(GivenRules).accept([{ name: "East", text: bareTable() }]);
  assert.equal(await workspace.part(RuleFiles).find("East"), bareTable());
});

test("a table that needs edges is remembered", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await openSource(workspace, ruleFile("Fill").replace("0,0,0,0,1,1", "0,0,0,0,0,1"));
  assert.deepEqual(await workspace.part(RuleFiles).names(), ["Fill"]);
});

test("a remembered file wins over a nickname, and one that comes with the pattern over both", async (context) => {
  const tab = await new Browser(context).newTab();
  const afterOneStep = () => tab.run("step").then(tab.cells);
  await openSource(tab.workspace, ruleFile("Frogs"));
  await openSource(tab.workspace, patternUnder("Frogs"));
  assert.deepEqual(await afterOneStep(), ["0,0:2", "1,0"]);
  await openSource(tab.workspace, patternUnder("Frogs") + ruleFile("Frogs", 0));
  assert.deepEqual(await afterOneStep(), ["1,0"]);
  assert.equal((await tab.workspace.part(Rules).ofText("frogs")).source.includes("a,0"), true);
});
