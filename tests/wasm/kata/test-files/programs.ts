// Programs in Java, Kotlin and PHP for any grid, with or without Zombies. Each works on a map from places to states,
// which it makes from whatever it is given.

const STEPS = [-1, 0, 1];

function piecesOf({ grid, zombies = false, birth, survival }) {
  const isDeep = grid === "3d";
  const offsets = STEPS.flatMap((x) =>
    STEPS.flatMap((y) => (isDeep ? STEPS : [0]).map((z) => [x, y, z])),
  ).filter(([x, y, z]) => (x || y || z) && !(grid === "hex" && x * y < 0));
  /** The next state, in a language with `?:`. */
  const lives = survival.map((count) => `N == ${count}`).join(" || ");
  const next = `S == 3 ? 3 : (S == 1 ? (${lives} ? 1 : ${zombies ? 2 : 0}) : (N == ${birth[0]} ? S + 1 : S))`;
  return { isDeep, offsets, next, lives };
}

export function java(kata) {
  const { isDeep, offsets, next } = piecesOf(kata);
  const wrap = (type, body) => `${type} nextGeneration(${type} given) { ${body} }`;
  const place = isDeep ? "at" : "Arrays.asList(at.get(0), at.get(1), 0)";
  const back = isDeep ? "at" : "at.subList(0, 2)";
  const cell = isDeep ? "given[z][y][x]" : "given[y][x]";
  const loops = `for (int z = 0; z < ${isDeep ? "given.length" : 1}; z++)
    for (int y = 0; y < given${isDeep ? "[z]" : ""}.length; y++) for (int x = 0; x < given${isDeep ? "[z]" : ""}[y].length; x++)`;
  const method =
    kata.edges !== "infinite"
      ? wrap(
          isDeep ? "int[][][]" : "int[][]",
          `${loops} cells.put(Arrays.asList(x, y, z), ${cell});
          Map<List<Integer>, Integer> next = next();
          ${loops} ${cell} = next.getOrDefault(Arrays.asList(x, y, z), 0);
          return given;`,
        )
      : kata.zombies
        ? wrap(
            "Map<List<Integer>, Integer>",
            `given.forEach((at, state) -> cells.put(${place}, state));
            Map<List<Integer>, Integer> result = new HashMap<>();
            next().forEach((at, state) -> result.put(${back}, state));
            return result;`,
          )
        : wrap(
            "Set<List<Integer>>",
            `given.forEach(at -> cells.put(${place}, 1));
            Set<List<Integer>> result = new HashSet<>();
            next().forEach((at, state) -> { if (state > 0) result.add(${back}); });
            return result;`,
          );
  return `import java.util.*;
class Life {
  final Map<List<Integer>, Integer> cells = new HashMap<>();
  Map<List<Integer>, Integer> next() {
    Map<List<Integer>, Integer> next = new HashMap<>();
    cells.forEach((at, state) -> {
      next.putIfAbsent(at, 0);
      for (int[] d : new int[][] {${offsets.map((each) => `{${each}}`)}})
        next.merge(Arrays.asList(at.get(0) + d[0], at.get(1) + d[1], at.get(2) + d[2]), state % 2, Integer::sum);
    });
    next.replaceAll((at, N) -> { int S = cells.getOrDefault(at, 0); return ${next}; });
    return next;
  }
  ${method}
}`;
}

export function kotlin(kata) {
  const { isDeep, offsets, lives } = piecesOf(kata);
  const [type, place] = isDeep
    ? ["Triple<Int, Int, Int>", "it.key"]
    : ["Pair<Int, Int>", "Triple(it.key.first, it.key.second, 0)"];
  const listed = (cells) =>
    `next(${cells}.mapKeys { ${place} }).mapKeys { ${isDeep ? "it.key" : "it.key.first to it.key.second"} }`;
  const method =
    kata.edges !== "infinite"
      ? `fun nextGeneration(given: ${isDeep ? "List<List<List<Int>>>" : "List<List<Int>>"}) = ${isDeep ? "step(given)" : "step(listOf(given))[0]"}`
      : kata.zombies
        ? `fun nextGeneration(given: Map<${type}, Int>) = ${listed("given")}`
        : `fun nextGeneration(given: Set<${type}>) = ${listed("given.associateWith { 1 }")}.filterValues { it > 0 }.keys`;
  return `class Life {
  fun next(cells: Map<Triple<Int, Int, Int>, Int>): Map<Triple<Int, Int, Int>, Int> {
    val counts = cells.mapValues { 0 }.toMutableMap()
    for ((at, state) in cells) for ((x, y, z) in listOf(${offsets.map((each) => `Triple(${each})`)})) {
      val near = Triple(at.first + x, at.second + y, at.third + z)
      counts[near] = (counts[near] ?: 0) + state % 2
    }
    return counts.mapValues { (at, N) ->
      val S = cells[at] ?: 0
      if (S == 3) 3 else if (S == 1) (if (${lives}) 1 else ${kata.zombies ? 2 : 0}) else if (N == ${kata.birth[0]}) S + 1 else S
    }
  }
  fun step(board: List<List<List<Int>>>): List<List<List<Int>>> {
    val cells = HashMap<Triple<Int, Int, Int>, Int>()
    for (z in board.indices) for (y in board[z].indices) for (x in board[z][y].indices) cells[Triple(x, y, z)] = board[z][y][x]
    val next = next(cells)
    return board.mapIndexed { z, layer -> layer.mapIndexed { y, row -> row.indices.map { x -> next.getValue(Triple(x, y, z)) } } }
  }
  ${method}
}`;
}

export function php(kata) {
  const { isDeep, offsets, next } = piecesOf(kata);
  const axes = isDeep ? 3 : 2;
  const loops = `foreach (${isDeep ? "$given" : "[$given]"} as $z => $layer) foreach ($layer as $y => $row) foreach ($row as $x => $state)`;
  const body =
    kata.edges === "infinite"
      ? `foreach ($given as $cell) $cells[implode(',', array_pad(array_slice($cell, 0, ${axes}), 3, 0))] = $cell[${axes}] ?? 1;
        $result = [];
        foreach (array_filter($this->next($cells)) as $at => $state)
          $result[] = [...array_slice(array_map('intval', explode(',', $at)), 0, ${axes})${kata.zombies ? ", $state" : ""}];
        return $result;`
      : `${loops} $cells["$x,$y,$z"] = $state;
        $next = $this->next($cells);
        ${loops} $given${isDeep ? "[$z]" : ""}[$y][$x] = $next["$x,$y,$z"];
        return $given;`;
  return `<?php
class Life {
  function next($cells) {
    $next = array_map(fn () => 0, $cells);
    foreach ($cells as $at => $state) foreach (${JSON.stringify(offsets)} as $offset) {
      $near = implode(',', array_map(fn ($a, $b) => $a + $b, explode(',', $at), $offset));
      $next[$near] = ($next[$near] ?? 0) + $state % 2;
    }
    foreach ($next as $at => $N) { $S = $cells[$at] ?? 0; $next[$at] = ${next.replace(/[SN]/g, "$$$&")}; }
    return $next;
  }
  function nextGeneration($given) { $cells = []; ${body} }
}`;
}
