// The bindings of the kata's judge. judge.ts has the types of the plain data that goes in and comes out.
#include "kata/judge.hpp"

#include <emscripten/bind.h>

#include <algorithm>

#include "kata/probes.hpp"

namespace vivarium::kata {
namespace {

using emscripten::val;

template <class Read>
auto listOf(const val& array, const Read& read) {
  std::vector<decltype(read(array))> items;
  for (int index = 0, length = array["length"].as<int>(); index < length; ++index)
    items.push_back(read(array[index]));
  return items;
}

int readInt(const val& number) { return number.as<int>(); }
Place readPlace(const val& at) { return {readInt(at[0]), readInt(at[1]), readInt(at[2])}; }

template <class Number>
std::vector<Number> readNumbers(const val& array) {
  std::vector<Number> numbers(array["length"].as<size_t>());
  val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<void>("set", array);
  return numbers;
}

Table readTable(const val& values) {
  Table table{};
  std::ranges::copy(readNumbers<uint8_t>(values), table.begin());
  return table;
}

uint64_t readCounts(const val& counts) {
  uint64_t bits = 0;
  for (const int count : readNumbers<int>(counts)) bits |= uint64_t{1} << (count & 63);
  return bits;
}

Grid readGrid(const val& from) {
  Grid grid(Frame{readPlace(from["corner"]), readPlace(from["size"])});
  grid.cells = readNumbers<uint8_t>(from["cells"]);
  return grid;
}

Rule readRule(const val& from) {
  return {.counts = {readCounts(from["birth"]), readCounts(from["survival"])},
          .zombies = from["zombies"].isTrue(),
          .colours = from["colours"].isTrue(),
          .alive = readTable(from["alive"]),
          .directions = listOf(from["directions"], readPlace),
          .offsetAxis = readInt(from["offsetAxis"]),
          .reach = readPlace(from["reach"]),
          .isCounted = from["isCounted"].isTrue(),
          .hasOwnEdges = from["hasOwnEdges"].isTrue(),
          .hasEngineLayout = from["hasEngineLayout"].isTrue(),
          .isPictured = from["isPictured"].isTrue()};
}

// A run may have very many small grids, so they come packed: six numbers for each frame, and then all the
// cells.
Run readRun(const val& from) {
  Run run{{}, readNumbers<int>(from["steps"]), from["generation"].as<double>()};
  const std::vector<int> frames = readNumbers<int>(from["frames"]);
  const std::vector<uint8_t> cells = readNumbers<uint8_t>(from["cells"]);
  const uint8_t* next = cells.data();
  for (const int* frame = frames.data(); frame < frames.data() + frames.size(); frame += 6) {
    Grid& grid =
        run.grids.emplace_back(Frame{{frame[0], frame[1], frame[2]}, {frame[3], frame[4], frame[5]}});
    std::copy_n(next, grid.cells.size(), grid.cells.begin());
    next += grid.cells.size();
  }
  return run;
}

Printout readPrintout(const val& from) {
  return {listOf(from["runs"], readRun), static_cast<Form>(readInt(from["form"])),
          from["hasGivenStarts"].isTrue(), from["mayHaveGaps"].isTrue()};
}

Reading readReading(const val& from) {
  return {readInt(from["printout"]), readTable(from["states"]), readTable(from["shownAs"]),
          static_cast<Trust>(readInt(from["trust"]))};
}

val write(double number) { return val(number); }
val write(Edges edges) { return val(static_cast<int>(edges)); }
val write(const Place& at);
val write(const Grid& grid);
val write(const Mistake& mistake);

template <class T>
val write(const std::optional<T>& value) {
  return value ? write(*value) : val::null();
}

template <class List>
val writeAll(const List& items) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", write(item));
  return array;
}

val objectOf(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [name, value] : fields) object.set(name, value);
  return object;
}

val write(const Place& at) { return writeAll(at); }

val write(const Grid& grid) {
  const val cells =
      val(emscripten::typed_memory_view(grid.cells.size(), grid.cells.data())).call<val>("slice");
  return objectOf({{"corner", write(grid.corner)}, {"size", write(grid.size)}, {"cells", cells}});
}

val write(const Mistake& mistake) {
  return objectOf({{"grid", write(mistake.grid)},
                   {"isFrame", val(mistake.isFrame)},
                   {"isPlaced", val(mistake.isPlaced)},
                   {"before", write(mistake.before)},
                   {"previous", write(mistake.previous)},
                   {"expected", write(mistake.expected)},
                   {"got", write(mistake.got)},
                   {"wrongCount", write(mistake.cells.size())},
                   {"isCountSure", val(mistake.isCountSure)},
                   {"cell", write(mistake.cell)},
                   {"around", writeAll(mistake.around)},
                   {"dependsOnEdges", val(mistake.dependsOnEdges)},
                   {"mayBeCutShort", val(mistake.mayBeCutShort)}});
}

val writeCounts(uint64_t bits, const Rule& rule) {
  std::vector<int> counts;
  for (int count = 0; count <= 2 * rule.neighbourCount(); ++count) {
    if ((bits >> count & 1) != 0) counts.push_back(count);
  }
  return writeAll(counts);
}

val writeProgram(const Program& program) {
  return objectOf({{"bug", write(static_cast<int>(program.flaw.bug))},
                   {"axes", write(program.flaw.axes)},
                   {"birth", writeCounts(program.counts.birth, *program.rule)},
                   {"survival", writeCounts(program.counts.survival, *program.rule)},
                   {"weights", writeAll(program.weights)}});
}

// The engine of the main module. Each of its functions gives null if it fails.
class OuterEngine : public Engine {
 public:
  OuterEngine(val engine, const Question& question) : engine_(std::move(engine)), question_(question) {}

  void start(const Program& program, const Grid& grid, double generation) override {
    const auto rule = static_cast<int>(program.rule - question_.rules.data());
    checked(engine_.call<val>("start", rule, write(program.edges), write(grid), generation));
  }
  void advance(int generations) override { checked(engine_.call<val>("advance", generations)); }
  Grid cells(const std::optional<Frame>& frame) override {
    return readGrid(checked(engine_.call<val>("cells", frame ? write(Grid(*frame)) : val::null())));
  }

 private:
  static val checked(const val& result) {
    if (result.isNull()) throw TooMuchWork();
    return result;
  }

  val engine_;
  const Question& question_;
};

val judgeQuestion(const val& from, const val& outer) {
  Question question{listOf(from["printouts"], readPrintout), listOf(from["readings"], readReading),
                    listOf(from["rules"], readRule), std::nullopt, from["namesBugs"].isTrue()};
  if (readInt(from["edges"]) >= 0) question.edges = static_cast<Edges>(readInt(from["edges"]));
  OuterEngine engine(outer, question);
  const Verdict verdict = judge(question, engine);
  const Hypothesis chosen =
      verdict.hypothesis.value_or(Hypothesis{nullptr, question.readings.data(), question.rules.data()});
  return objectOf({{"kind", write(static_cast<int>(verdict.kind))},
                   {"reading", write(chosen.reading - question.readings.data())},
                   {"rule", write(chosen.rule - question.rules.data())},
                   {"edges", write(chosen.edges)},
                   {"follows", val(chosen.follows)},
                   {"states", writeAll(verdict.hypothesis ? verdict.states : chosen.reading->states)},
                   {"rightWith", writeAll(verdict.rightWith)},
                   {"mistakes", writeAll(verdict.mistakes)},
                   {"diagnosis", verdict.diagnosis ? writeProgram(*verdict.diagnosis) : val::null()},
                   {"startToTry", write(verdict.startToTry)},
                   {"gap", write(verdict.gap)}});
}

val nextGrid(const val& rule, int edges, const val& grid) {
  const Rule read = readRule(rule);
  return write(step({read, static_cast<Edges>(edges)}, readGrid(grid)));
}

val soup(const val& rule, const val& size, double density, uint32_t seed) {
  return write(soupOf(readRule(rule), readPlace(size), density, seed));
}

val probes(const val& rule) { return writeAll(probesOf(readRule(rule))); }

}  // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::function("judge", judgeQuestion);
  emscripten::function("step", nextGrid);
  emscripten::function("soup", soup);
  emscripten::function("probes", probes);
}

}  // namespace vivarium::kata
