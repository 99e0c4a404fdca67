/** Verdicts as JUnit XML, which CI services show as tests. */

import type { Report } from "../kata/report.ts";
import { say } from "./language.ts";
import { printable } from "./output.ts";
import { sideBySide } from "./terminal.ts";

export interface Test {
  name: string;
  report: Report;
}

function escaped(text: string): string {
  // XML cannot hold most control characters, even escaped.
  return printable(text)
    .replace(/[^\t\n\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function junitOf(tests: Test[], whole: Report, summary: string): string {
  const count = (verdict: Report["verdict"]) =>
    tests.filter(({ report }) => report.verdict === verdict).length;
  const counts = `tests="${tests.length}" failures="${count("wrong")}" errors="${count("unreadable")}"`;
  const cases = tests.map(({ name, report: { verdict, messages, pictures } }) => {
    const start = `    <testcase classname="kata" name="${escaped(name)}"`;
    if (verdict === "right") return `${start}/>`;
    const tag = verdict === "wrong" ? "failure" : "error";
    const [headline = ""] = say(messages).split("\n");
    const body = escaped(`${say(messages)}\n\n${sideBySide(pictures, false)}`);
    return `${start}>\n      <${tag} type="${whole.diagnosis ?? verdict}" message="${escaped(headline)}">${body}</${tag}>\n    </testcase>`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite name="${escaped(whole.rule)}" ${counts}>
${cases.join("\n")}
    <system-out>${escaped(summary)}</system-out>
  </testsuite>
</testsuites>
`;
}
