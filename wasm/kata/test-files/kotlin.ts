/** The test file for JUnit 5 in Kotlin. It uses nothing later than Kotlin 1.3, which is the one that tests it. */
import { testFilesText as words } from "../../messages/index.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { indented, joined } from "./source-text.ts";
import { CORNER, type Suite, type Test } from "./suite.ts";

function testOf({ name, pictures, isOneOf }: Test, index: number): string {
  const fixtures = pictures.map(({ lines, caption }) =>
    joined("\n", caption ? `// ${caption}` : false, '"""', ...lines, '"""'),
  );
  // The name of a function cannot hold a colon.
  return `@Test
@Order(${index + 1})
fun \`${name.replace(/\s?:/, ",")}\`() = assertBecomes${isOneOf ? "OneOf" : ""}(
${indented(fixtures.join(",\n"), 4)}
)`;
}

const PARSE = {
  flat: `private fun parse(picture: String) = picture.trim().lines().map { statesIn(it) }`,
  deep: `private fun parse(picture: String): List<List<List<Int>>> {
    val lines = picture.trim().lines().map { it.trim().split(" ") }
    return lines[0].indices.map { z -> lines.map { statesIn(it[z]) } }
}`,
};

const DRAW = {
  flat: `private fun draw(board: List<List<Int>>) = board.joinToString("\\n") { symbolsOf(it) }`,
  leaning: `private fun draw(board: List<List<Int>>) =
    board.mapIndexed { y, row -> " ".repeat(board.size - 1 - y) + symbolsOf(row) }.joinToString("\\n")`,
  deep: `private fun draw(board: List<List<List<Int>>>) =
    board.flatMap { it.indices }.distinct().joinToString("\\n") { y ->
        board.joinToString(" ") { layer -> symbolsOf(layer.getOrNull(y).orEmpty()) }
    }`,
};

function typeOf({ isListed, isDeep, hasStates }: Suite): string {
  const place = isDeep ? "Triple<Int, Int, Int>" : "Pair<Int, Int>";
  if (isListed) return hasStates ? `Map<${place}, Int>` : `Set<${place}>`;
  return isDeep ? "List<List<List<Int>>>" : "List<List<Int>>";
}

/** Turns a picture into a set or a map of cells, and back. */
function listedCells(suite: Suite): string {
  const { axes, isDeep, hasStates, say, comment } = suite;
  const place = `${isDeep ? "Triple" : "Pair"}(${axes.map((axis) => `${axis} + corner`).join(", ")})`;
  const inLayer = `mapIndexed { y, row -> row.indices.map { x -> ${place} } }`;
  const places = isDeep ? `mapIndexed { z, layer ->\n    layer.${inLayer}\n}` : inLayer;
  const flat = ".flatten()".repeat(axes.length - 1);
  const inRows = "map { row -> row.map { states[it] ?: 0 } }";
  return `${comment("// ", words.corner)}
private val corner = ${CORNER}

private fun placesIn(picture: String) = parse(picture).${places}

private fun cellsIn(picture: String): ${typeOf(suite)} =
    placesIn(picture)${flat}.zip(parse(picture)${flat}).toMap().filterValues { it != 0 }${hasStates ? "" : ".keys"}

private fun drawCells(cells: ${typeOf(suite)}, frame: String): String {
    val states = cells.${hasStates ? "filterValues { it != 0 }" : "associateWith { 1 }"}
    val board = placesIn(frame).${isDeep ? `map { layer -> layer.${inRows} }` : inRows}
    val outside = states.keys - placesIn(frame)${flat}.toSet()
    return draw(board) + if (outside.isEmpty()) "" else "\\n${say(words.outside("$outside"))}"
}`;
}

export function kotlinFile(suite: Suite): string {
  const { axes, isDeep, isListed, hasStates, leans, say, comment } = suite;
  const type = typeOf(suite);
  const shape = isListed ? words.cells(`(${axes.join(", ")})`, hasStates) : words.indexed(isDeep);
  const members = joined(
    "\n\n",
    `${comment("// ", words.adapter(shape))}
private fun step(board: ${type}): ${type} = Life().nextGeneration(board)`,
    ...suite.tests.map(testOf),
    comment("// ", words.helpers),
    `private val symbols = "${suite.symbols}"`,
    `private fun assertBecomes(vararg pictures: String) {
    var board = ${isListed ? "cellsIn" : "parse"}(pictures[0])
    for (number in 1 until pictures.size) {
${comment("        // ", words.ownResult)}
        board = step(board)
        compare(number, pictures[number - 1], ${isListed ? "drawCells(board, pictures[0])" : "draw(board)"}, pictures[number])
    }
}`,
    suite.hasOneOf &&
      `private fun assertBecomesOneOf(start: String, vararg outcomes: String) =
    compare(1, start, draw(step(parse(start))), *outcomes)`,
    `private fun compare(number: Int, previous: String, got: String, vararg pictures: String) {
    val expected = pictures.map { draw(parse(it)) }
    val before = draw(parse(previous))
    val wanted = expected.joinToString(${JSON.stringify(say(words.or))})
    if (got !in expected) fail<Unit>(${JSON.stringify(say(words.failure("$number", "$before", "$wanted", "$got")))})
}`,
    `private fun statesIn(row: String) = row.replace(" ", "").map { symbols.indexOf(it) }`,
    PARSE[isDeep ? "deep" : "flat"],
    `private fun symbolsOf(row: List<Int>) = row.map { symbols.getOrNull(it) ?: '?' }.joinToString("${leans ? " " : ""}")`,
    DRAW[isDeep ? "deep" : leans ? "leaning" : "flat"],
    isListed && listedCells(suite),
  );
  return `${suite.heading("// ", words.runWithJUnit(FRAMEWORKS.kotlin.file))}

${["Assertions.fail", "MethodOrderer", "Order", "Test", "TestMethodOrder"].map((name) => `import org.junit.jupiter.api.${name}`).join("\n")}

@TestMethodOrder(MethodOrderer.OrderAnnotation::class)
class LifeTest {
${indented(members, 4)}
}`;
}
