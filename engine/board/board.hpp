// A pattern, its rule and its generation, within a memory limit. Whatever JavaScript does to cells, it
// does through a board.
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
#include "base/function_ref.hpp"
#include "board/cell_list.hpp"
#include "formats/document.hpp"
#include "tree/tally.hpp"
#include "view/renderer.hpp"

namespace vivarium {

// What pasting does where the two overlap: the pasted cells win; the pasted box wins, with its empty
// cells; or cells that both have are emptied.
enum class PasteMode : uint8_t { Or, Copy, Xor };
// What becomes of cells put outside a bounded grid. Wrapping carries them over joined edges, and drops
// them past dead ones.
enum class BeyondEdges : uint8_t { Refuse, Wrap };

class Board {
 public:
  static constexpr uint64_t kDefaultMemoryLimit = uint64_t{1} << 30;
  using SnapshotId = int;

  // Empty, under Life.
  explicit Board(Algorithm algorithm = Algorithm::Auto, uint64_t memoryLimit = kDefaultMemoryLimit,
                 Clock clock = steadyClock);

  // A `rule` that is not empty overrides the file's. `ruleFile` is for a rule that an earlier attempt
  // found missing. The last two are as in ReadOptions. Snapshots are kept.
  void load(std::string_view text, std::string_view rule = "", std::string_view ruleFile = "",
            std::string_view defaultRule = "", bool asksForFile = false);
  std::string save(std::string_view format, const GridWords& words = {});
  // What to tell whoever saves in this format, such as that Golly will misread the file.
  std::vector<Message> saveWarnings(std::string_view format);
  const std::vector<Message>& notices() const { return document_.notices; }
  const About& about() const { return document_.about; }
  void setAbout(const About& about) { document_.about = about; }
  // The rectangle that the "text" format shows at least.
  const std::optional<Box>& frame() const { return document_.frame; }
  void setFrame(const std::optional<Box>& frame) { document_.frame = frame; }
  // Whether the "text" format has a symbol for each cell.
  bool fitsTextGrid();
  // Makes the "text" format keep showing all that it shows now, unless it had to crop.
  void growFrame();

  const Automaton& rule() const { return document_.rule; }
  // Changes whenever the rule does.
  int ruleVersion() const { return ruleVersion_; }
  // Each cell takes the nearest state that the new rule has. Cells outside its space are refused,
  // unless `keepPlane` is given: they are then dropped, and leaving 3D keeps the plane at that z.
  void setRule(std::string_view text, const std::optional<BigInt>& keepPlane = std::nullopt);

  const BigInt& generation() const { return document_.generation; }
  void setGeneration(const BigInt& generation);
  // Returns the generations done, which are fewer if the time runs out.
  BigInt advance(const BigInt& generations, double milliseconds = INFINITY);
  // Like `advance`, for generations that were reached before and must be again. A second run holds
  // other snapshots and may choose other algorithms, so the limit is a quarter higher until the next
  // `advance`.
  BigInt replay(const BigInt& generations, double milliseconds = INFINITY);

  BigInt population();
  // By state number; rounded above 2^53.
  std::vector<double> stateCounts();
  std::optional<Box> bounds();
  // Whether the cells would lie within these edges, once moved to the middle.
  bool fitsWithin(const Topology& edges);
  uint64_t memoryUsed() const { return budget_->used(); }
  // For work on a copy of the cells that must stay within this board's limit. Large caches are given up.
  std::shared_ptr<Budget> shareBudget();

  int get(const Point& cell);
  CellList cellsIn(const Box& box, size_t limit);
  // The first few thousand cells of a snapshot, or those after the list that had this origin.
  std::optional<CellList> cellsAfter(SnapshotId snapshot, const std::optional<Point>& previous);
  Raster render(const Viewport& viewport);

  // Editing is in editing.cpp. A copy has a budget of its own, and no snapshots.
  std::unique_ptr<Board> copy(const std::optional<Box>& box = std::nullopt);
  // A copy on the grid without its edges, of what shows in a box that may reach over them.
  std::unique_ptr<Board> lift(const Box& box);
  void setCells(const CellList& list, BeyondEdges beyond = BeyondEdges::Refuse);
  void clear(const std::optional<Box>& box, bool acrossEdges = false);
  void fillRandom(const Box& box, double density, uint32_t seed);
  // `at` is where the lowest corner of the other's bounds goes. Its states become the nearest ones here.
  void paste(Board* other, const std::optional<Point>& at, PasteMode mode, BeyondEdges beyond);
  void shift(const Point& by);
  void transform(Transform transform, int axis = 2);

  SnapshotId snapshot();
  void restore(SnapshotId snapshot);
  void release(SnapshotId snapshot) { snapshots_.erase(snapshot); }

  Identity identify(int maxPeriod, double milliseconds = INFINITY);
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

  std::unique_ptr<Board> boardOf(const Automaton& rule, const Pattern& cells);
  Pattern onGrid(const Pattern& cells, BeyondEdges beyond) const;
  Pattern cleared(const Box& box, bool acrossEdges);
  void moveCells(const Pattern& moved);

  void dropCaches();
  // Out of memory, it gives up the tiles and the caches and runs the operation once more.
  void retrying(FunctionRef<void()> operation);
  template <class Operation>
  auto withinBudget(const Operation& operation) {
    if constexpr (std::is_void_v<decltype(operation())>) {
      retrying(operation);
    } else {
      decltype(operation()) result{};
      retrying([&] { result = operation(); });
      return result;
    }
  }

  Algorithm algorithm_;
  Clock clock_;
  std::shared_ptr<Budget> budget_;
  // Its pattern is left empty: the stepper has the cells.
  Document document_;
  int ruleVersion_ = 0;
  std::unique_ptr<Stepper> stepper_;
  bool isNearLimit_ = false;

  std::map<SnapshotId, Document> snapshots_;
  SnapshotId lastSnapshot_ = 0;

  CellCounter population_{1};
  StateCounter stateCounter_{{}};
  Renderer renderer_;
};

}  // namespace vivarium
