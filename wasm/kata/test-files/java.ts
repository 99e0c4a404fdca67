/** The test file for JUnit 5 in Java. It uses nothing later than Java 8, which many starter projects still name. */
import { testFilesText as words } from "../../messages/index.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { camelCase, indented, joined } from "./source-text.ts";
import { CORNER, type Suite, type Test } from "./suite.ts";

function testOf({ name, words, pictures, isOneOf }: Test, index: number): string {
  const fixtures = pictures.map(({ lines, caption }) => {
    const rows = lines.map((line) => `"${line}"`).join(",\n");
    return `${caption ? `// ${caption}\n` : ""}picture(\n${indented(rows, 4)})`;
  });
  return `@Test
@Order(${index + 1})
@DisplayName(${JSON.stringify(name)})
void ${camelCase(words)}() {
    assertBecomes${isOneOf ? "OneOf" : ""}(
${indented(fixtures.join(",\n"), 8)});
}`;
}

const PARSE = {
  flat: `private static int[][] parse(String picture) {
    return Stream.of(picture.split("\\n")).map(LifeTest::statesIn).toArray(int[][]::new);
}`,
  deep: `private static int[][][] parse(String picture) {
    String[] lines = picture.split("\\n");
    return IntStream.range(0, lines[0].split(" ").length)
        .mapToObj(z -> Stream.of(lines).map(line -> statesIn(line.split(" ")[z])).toArray(int[][]::new))
        .toArray(int[][][]::new);
}`,
};

const DRAW = {
  flat: `private static String draw(int[][] board) {
    return Stream.of(board).map(LifeTest::symbolsOf).collect(joining("\\n"));
}`,
  leaning: `private static String draw(int[][] board) {
    return IntStream.range(0, board.length)
        .mapToObj(y -> String.format("%" + (board.length - y) + "s", "").substring(1) + symbolsOf(board[y]))
        .collect(joining("\\n"));
}`,
  deep: `private static String draw(int[][][] board) {
    return IntStream.range(0, Stream.of(board).mapToInt(layer -> layer.length).max().orElse(0))
        .mapToObj(y -> Stream.of(board)
            .map(layer -> y < layer.length ? symbolsOf(layer[y]) : "")
            .collect(joining(" ")))
        .collect(joining("\\n"));
}`,
};

function typeOf({ isListed, isDeep, hasStates }: Suite): string {
  if (isListed) return hasStates ? "Map<List<Integer>, Integer>" : "Set<List<Integer>>";
  return isDeep ? "int[][][]" : "int[][]";
}

/** Turns a picture into a set or a map of cells, and back. */
function listedCells(suite: Suite): string {
  const { axes, isDeep, hasStates, say, comment } = suite;
  const inward = axes.toReversed();
  const at = (depth: number) =>
    `board${inward
      .slice(0, depth)
      .map((axis) => `[${axis}]`)
      .join("")}`;
  const cell = at(axes.length);
  const forEachCell = (action: string) =>
    inward.reduceRight(
      (body, axis, depth) =>
        `for (int ${axis} = 0; ${axis} < ${at(depth)}.length; ${axis}++) {\n${indented(body, 4)}\n}`,
      `List<Integer> place = Arrays.asList(${axes.map((axis) => `${axis} + CORNER`).join(", ")});\n${action}`,
    );
  const [type, rows, collection] = [
    typeOf(suite),
    isDeep ? "int[][][]" : "int[][]",
    hasStates ? "HashMap" : "HashSet",
  ];
  const take = hasStates
    ? `${cell} = outside.getOrDefault(place, 0);\noutside.remove(place);`
    : `${cell} = outside.remove(place) ? 1 : 0;`;
  return `${comment("// ", words.corner)}
private static final int CORNER = ${CORNER};

private static ${type} cellsIn(String picture) {
    ${rows} board = parse(picture);
    ${type} cells = new ${collection}<>();
${indented(forEachCell(`if (${cell} != 0) cells.${hasStates ? `put(place, ${cell})` : "add(place)"};`), 4)}
    return cells;
}

private static String drawCells(${type} cells, String frame) {
    ${rows} board = parse(frame);
    ${type} outside = new ${collection}<>(cells);${hasStates ? "\n    outside.values().removeIf(state -> state == 0);" : ""}
${indented(forEachCell(take), 4)}
    return draw(board) + (outside.isEmpty() ? "" : String.format("\\n${say(words.outside("%s"))}", outside));
}`;
}

/** Before Java 18 the compiler may take a file for ASCII, and refuse any other. So comments lose their accents. */
const inAscii = (source: string) =>
  source
    .replace(/\/\/.*/g, (comment) => comment.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'"))
    .replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function javaFile(suite: Suite): string {
  const { axes, isDeep, isListed, hasStates, leans, say, comment } = suite;
  const type = typeOf(suite);
  const shape = isListed ? words.cells(`[${axes.join(", ")}]`, hasStates) : words.indexed(isDeep);
  const collections = ["Arrays", ...(hasStates ? ["HashMap", "List", "Map"] : ["HashSet", "List", "Set"])];
  const imports = [
    ...(isListed ? collections : ["List"]).map((name) => `java.util.${name}`),
    ...["IntStream", "Stream"].map((name) => `java.util.stream.${name}`),
    ...["DisplayName", "MethodOrderer", "Order", "Test", "TestMethodOrder"].map(
      (name) => `org.junit.jupiter.api.${name}`,
    ),
  ];
  const members = joined(
    "\n\n",
    `${comment("// ", words.adapter(shape))}
private static ${type} step(${type} board) {
    return new Life().nextGeneration(board);
}`,
    ...suite.tests.map(testOf),
    comment("// ", words.helpers),
    `private static final String SYMBOLS = "${suite.symbols}";`,
    `private static String picture(String... lines) {
    return String.join("\\n", lines);
}`,
    `private static void assertBecomes(String... pictures) {
    ${type} board = ${isListed ? "cellsIn" : "parse"}(pictures[0]);
    for (int number = 1; number < pictures.length; number++) {
${comment("        // ", words.ownResult)}
        board = step(board);
        compare(number, pictures[number - 1], ${isListed ? "drawCells(board, pictures[0])" : "draw(board)"}, pictures[number]);
    }
}`,
    suite.hasOneOf &&
      `private static void assertBecomesOneOf(String start, String... outcomes) {
    compare(1, start, draw(step(parse(start))), outcomes);
}`,
    `private static void compare(int number, String before, String got, String... pictures) {
    List<String> expected = Stream.of(pictures).map(picture -> draw(parse(picture))).collect(toList());
    if (!expected.contains(got)) {
        String message = ${JSON.stringify(say(words.failure("%d", "%s", "%s", "%s")))};
        fail(String.format(message, number, before, String.join(${JSON.stringify(say(words.or))}, expected), got));
    }
}`,
    `private static int[] statesIn(String row) {
    return row.replace(" ", "").chars().map(SYMBOLS::indexOf).toArray();
}`,
    PARSE[isDeep ? "deep" : "flat"],
    `private static String symbolsOf(int[] row) {
    return IntStream.of(row)
        .mapToObj(state -> state >= 0 && state < SYMBOLS.length() ? SYMBOLS.substring(state, state + 1) : "?")
        .collect(joining("${leans ? " " : ""}"));
}`,
    DRAW[isDeep ? "deep" : leans ? "leaning" : "flat"],
    isListed && listedCells(suite),
  );
  return inAscii(`${suite.heading("// ", words.runWithJUnit(FRAMEWORKS.java.file))}

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.junit.jupiter.api.Assertions.fail;

${imports.map((name) => `import ${name};`).join("\n")}

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class LifeTest {
${indented(members, 4)}
}`);
}
