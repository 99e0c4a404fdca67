// A pattern, its rule and its generation, within a memory limit. JavaScript reaches cells only through this.
//
// Every method reports failure as an Error and leaves the board as it was, except that `advance`
// keeps the whole generations that it had finished.
#pragma once

#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/identify.hpp"
#include "analysis/rule_range.hpp"
#include "base/function_ref.hpp"
#include "board/cell_list.hpp"
#include "formats/document.hpp"
#include "tree/counters.hpp"
#include "view/ages.hpp"
#include "view/faces.hpp"
#include "view/renderer.hpp"

namespace vivarium {

// How pasted cells combine with those below. Or: the pasted cells win. Copy: the whole pasted box wins, even
// its empty cells. Xor: a cell that is in both patterns becomes empty.
enum class PasteMode : uint8_t { Or, Copy, Xor };
// What becomes of cells put outside a bounded grid. Wrapping carries them over joined edges, and drops
// them past dead ones.
enum class BeyondEdges : uint8_t { Refuse, Wrap };

class Board {
 public:
  static constexpr uint64_t kDefaultMemoryLimit = uint64_t{1} << 30;
  using SnapshotId = int;

  // A new board is empty, and its rule is Life.
  explicit Board(Algorithm algorithm = Algorithm::Auto, uint64_t memoryLimit = kDefaultMemoryLimit,
                 Clock clock = steadyClock);

  // Replaces the pattern with that of a file in any format, and keeps the snapshots. A `rule` that is not
  // empty overrides the file's. The other arguments are as in ReadOptions.
  void load(std::string_view text, std::string_view rule = "", std::string_view ruleFile = "",
            std::string_view defaultRule = "", bool asksForFile = false);
  std::string save(std::string_view format, const GridWords& words = {});
  // What to tell whoever saves in this format, such as that Golly will misread the file.
  std::vector<Message> saveWarnings(std::string_view format);
  const std::vector<Message>& notices() const { return document_.notices; }
  const About& about() const { return document_.about; }
  void setAbout(const About& about) { document_.about = about; }
  // The smallest rectangle that the "text" format will show.
  const std::optional<Box>& frame() const { return document_.frame; }
  void setFrame(const std::optional<Box>& frame) { document_.frame = frame; }
  // Whether the "text" format has a symbol for each cell.
  bool fitsTextGrid();
  // Grows the frame to the rectangle that the "text" format shows now, unless that is cropped.
  void growFrame();

  const Automaton& rule() const { return document_.rule; }
  // A number that changes whenever the rule does.
  int ruleVersion() const { return ruleVersion_; }
  // Changes the rule, and gives each cell the most similar state of the new one. The change is refused if
  // cells lie outside the new rule's space, unless `keepPlane` is given. Such cells are then dropped, and a
  // change from 3D to 2D keeps the plane z = `keepPlane`.
  void setRule(std::string_view text, const std::optional<BigInt>& keepPlane = std::nullopt);

  const BigInt& generation() const { return document_.generation; }
  void setGeneration(const BigInt& generation);
  // Sets the most threads that `advance` may use, which is 1 at first. No result depends on it.
  void setThreads(int threads) { threads_ = threads; }
  // Returns the generations done, which are fewer if the time runs out.
  BigInt advance(const BigInt& generations, double milliseconds = INFINITY);
  // Like `advance`, for generations that were reached before and so must not fail now. A second run may hold
  // other snapshots and choose other algorithms, so the memory limit is a quarter higher until the next
  // `advance`.
  BigInt replay(const BigInt& generations, double milliseconds = INFINITY);

  BigInt population();
  // The number of cells in each state, indexed by state number. Counts above 2^53 are rounded.
  std::vector<double> stateCounts();
  std::optional<Box> bounds();
  // Whether the cells would lie within these edges, once moved to the middle.
  bool fitsWithin(const Topology& edges);
  uint64_t memoryUsed() const { return budget_->used(); }
  // Drops any large caches and returns the budget, for outside work that must stay within the board's limit.
  std::shared_ptr<Budget> shareBudget();

  int get(const Point& cell);
  CellList cellsIn(const Box& box, size_t limit);
  // Lists a snapshot's cells a few thousand at a time. `previous` is the origin of the list before, if any.
  std::optional<CellList> cellsAfter(SnapshotId snapshot, const std::optional<Point>& previous);
  Faces faces(const FacesRequest& request);
  Raster render(const Viewport& viewport);

  // Gives the code in Ages of each sample. It keeps the ages around the viewport, unless that is null or too
  // wide for them: they are then forgotten, and the result is empty.
  std::vector<uint8_t> renderAges(const std::optional<Viewport>& viewport);
  // Takes note of the present cells if ages are kept, and returns whether they are. Ages are exact if this
  // was called at each of the last Ages::kFreshest + 1 generations.
  bool noteAges();

  // The methods from here to `transform` are in editing.cpp. A copy has its own budget, and no snapshots.
  std::unique_ptr<Board> copy(const std::optional<Box>& box = std::nullopt);
  // Copies the cells in a box, which may reach over joined edges, to a board that has no edges.
  std::unique_ptr<Board> lift(const Box& box);
  void setCells(const CellList& list, BeyondEdges beyond = BeyondEdges::Refuse);
  void clear(const std::optional<Box>& box, bool acrossEdges = false);
  void fillRandom(const Box& box, double density, uint32_t seed, std::string_view symmetry = "C1");
  // Pastes the cells of `other` with the lowest corner of their bounds at `at`. Each takes the most similar
  // state of this board's rule.
  void paste(Board* other, const std::optional<Point>& at, PasteMode mode, BeyondEdges beyond);
  void shift(const Point& by);
  void transform(Transform transform, int axis = 2);

  SnapshotId snapshot();
  void restore(SnapshotId snapshot);
  void release(SnapshotId snapshot) { snapshots_.erase(snapshot); }

  Identity identify(int maxPeriod, double milliseconds = INFINITY);
  // Gives nothing unless `identify` finds a period, and the rule has a range.
  std::optional<RuleRange> ruleRange(int maxPeriod);
  Explanation explain(const Point& cell);

 private:
  const Pattern& pattern() { return stepper_->pattern(); }
  const States& states() const { return rule().states(); }
  Document document();
  const Document& snapshotAt(SnapshotId snapshot) const;
  void adopt(Document document);
  void setPattern(const Pattern& pattern);
  BigInt run(const BigInt& generations, double milliseconds);
  void requireWithinLimitAfter(const BigInt& generations);
  void requireValid(const Viewport& viewport) const;

  std::unique_ptr<Board> newBoardWith(const Automaton& rule, const Pattern& cells);
  Pattern onGrid(const Pattern& cells, BeyondEdges beyond) const;
  Pattern cleared(const Box& box, bool acrossEdges);
  void moveCells(const Pattern& moved);

  void dropCaches();
  // Runs an operation. If memory runs out, the tiles and caches are dropped and it is run once more.
  void runWithRetry(FunctionRef<void()> operation);
  template <class Operation>
  auto withinBudget(const Operation& operation) {
    if constexpr (std::is_void_v<decltype(operation())>) {
      runWithRetry(operation);
    } else {
      decltype(operation()) result{};
      runWithRetry([&] { result = operation(); });
      return result;
    }
  }

  Algorithm algorithm_;
  Clock clock_;
  int threads_ = 1;
  std::shared_ptr<Budget> budget_;
  // The document's pattern is left empty, because the stepper holds the cells.
  Document document_;
  int ruleVersion_ = 0;
  std::unique_ptr<Stepper> stepper_;
  bool isNearLimit_ = false;

  std::map<SnapshotId, Document> snapshots_;
  SnapshotId lastSnapshot_ = 0;

  CellCounter population_{1};
  StateCounter stateCounter_{{}};
  Renderer renderer_;
  Ages ages_;
};

}  // namespace vivarium
