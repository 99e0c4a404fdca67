/** The test file for PHPUnit. It has no annotations or attributes, which differ from one version to the next. */
import { testFilesText as words } from "../../messages/index.ts";
import { shapeInWords } from "../call/shapes.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { camelCase, indented, joined } from "./source-text.ts";
import { CORNER, type Suite, type Test } from "./suite.ts";

function testOf({ words, pictures, isOneOf }: Test): string {
  const fixtures = pictures.map(({ lines, caption }) =>
    joined("\n", caption ? `// ${caption}` : false, "<<<'GRID'", ...lines, "GRID,"),
  );
  return `public function ${camelCase(["test", ...words])}(): void
{
    $this->assertBecomes${isOneOf ? "OneOf" : ""}(
${indented(fixtures.join("\n"), 8)}
    );
}`;
}

const PARSE = {
  flat: `private function parse(string $picture): array
{
    return array_map(fn ($line) => $this->statesIn($line), explode("\\n", $picture));
}`,
  deep: `private function parse(string $picture): array
{
    $board = [];
    foreach (explode("\\n", $picture) as $line) {
        foreach (explode(' ', $line) as $z => $row) {
            $board[$z][] = $this->statesIn($row);
        }
    }
    return $board;
}`,
};

const DRAW = {
  flat: `private function draw(array $board): string
{
    return implode("\\n", array_map(fn ($row) => $this->symbolsOf($row), $board));
}`,
  leaning: `private function draw(array $board): string
{
    $lines = [];
    foreach (array_values($board) as $y => $row) {
        $lines[] = str_repeat(' ', count($board) - 1 - $y) . $this->symbolsOf($row);
    }
    return implode("\\n", $lines);
}`,
  deep: `private function draw(array $board): string
{
    $lines = [];
    foreach ($board as $layer) {
        foreach (array_values($layer) as $y => $row) {
            $lines[$y][] = $this->symbolsOf($row);
        }
    }
    return implode("\\n", array_map(fn ($rows) => implode(' ', $rows), $lines));
}`,
};

/** Turns a picture into an array of cells, and back. */
function listedCells({ axes, isDeep, hasStates, say, comment }: Suite): string {
  const place = axes.map((axis) => `$${axis}`).join(", ");
  const state = hasStates ? ", $state" : "";
  const loops = isDeep
    ? ["$this->parse($picture) as $z => $layer", "$layer as $y => $row"]
    : ["$this->parse($picture) as $y => $row"];
  const gather = loops.reduceRight(
    (body, loop) => `foreach (${loop}) {\n${indented(body, 4)}\n}`,
    `foreach (array_filter($row) as $x => $state) {
    $cells[] = [${axes.map((axis) => `$${axis} + self::CORNER`).join(", ")}${state}];
}`,
  );
  const cell = `$board${axes
    .toReversed()
    .map((axis) => `[$${axis} - self::CORNER]`)
    .join("")}`;
  return `${comment("// ", words.corner)}
private const CORNER = ${CORNER};

private function cellsIn(string $picture): array
{
    $cells = [];
${indented(gather, 4)}
    return $cells;
}

private function drawCells(array $cells, string $frame): string
{
    $board = $this->parse(preg_replace('/\\S/', '.', $frame));
    $outside = [];
    foreach ($cells as [${place}${state}]) {
        if (isset(${cell})) {
            ${cell} = ${hasStates ? "$state" : "1"};
        } ${hasStates ? "elseif ($state)" : "else"} {
            $outside[] = [${place}];
        }
    }
    return $this->draw($board) . ($outside ? sprintf("\\n${say(words.outside("%s"))}", json_encode($outside)) : '');
}`;
}

export function phpunitFile(suite: Suite): string {
  const { rule, isDeep, isListed, leans, say, comment } = suite;
  // PHP's arrays hold a board as JavaScript's do.
  const shape = shapeInWords({ language: "javascript", rule, isInfinite: isListed });
  const members = joined(
    "\n\n",
    `${comment("// ", words.adapter(shape))}
private function step(array $board): array
{
    require_once __DIR__ . '/Life.php';
    return (new Life())->nextGeneration($board);
}`,
    ...suite.tests.map(testOf),
    comment("// ", words.helpers),
    `private const SYMBOLS = '${suite.symbols}';`,
    `private function assertBecomes(string ...$pictures): void
{
    $board = $this->${isListed ? "cellsIn" : "parse"}($pictures[0]);
    for ($number = 1; $number < count($pictures); $number++) {
${comment("        // ", words.ownResult)}
        $board = $this->step($board);
        $got = $this->${isListed ? "drawCells($board, $pictures[0])" : "draw($board)"};
        $this->compare($number, $pictures[$number - 1], $got, $pictures[$number]);
    }
}`,
    suite.hasOneOf &&
      `private function assertBecomesOneOf(string $start, string ...$outcomes): void
{
    $this->compare(1, $start, $this->draw($this->step($this->parse($start))), ...$outcomes);
}`,
    `private function compare(int $number, string $before, string $got, string ...$pictures): void
{
    $expected = array_map(fn ($picture) => $this->draw($this->parse($picture)), $pictures);
    $wanted = implode(${JSON.stringify(say(words.or))}, $expected);
    $message = ${JSON.stringify(say(words.failure("$number", "$before", "$wanted", "$got")))};
    $this->assertTrue(in_array($got, $expected, true), $message);
}`,
    `private function statesIn(string $row): array
{
    return array_map(fn ($cell) => strpos(self::SYMBOLS, $cell), str_split(preg_replace('/\\s/', '', $row)));
}`,
    PARSE[isDeep ? "deep" : "flat"],
    `private function symbolsOf(array $row): string
{
    return implode('${leans ? " " : ""}', array_map(fn ($state) => str_split(self::SYMBOLS)[$state] ?? '?', $row));
}`,
    DRAW[isDeep ? "deep" : leans ? "leaning" : "flat"],
    isListed && listedCells(suite),
  );
  return `<?php

${suite.heading("// ", words.run(FRAMEWORKS.phpunit.file, "Life.php", `phpunit ${FRAMEWORKS.phpunit.file}`))}

declare(strict_types=1);

use PHPUnit\\Framework\\TestCase;

final class LifeTest extends TestCase
{
${indented(members, 4)}
}`;
}
