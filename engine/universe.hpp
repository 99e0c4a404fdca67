// The only face of the engine: a pattern, its rule and its generation, within a memory limit.
//
// Every method reports failure as an Error and leaves the universe as it was, except that `advance`
// keeps the whole generations that it had finished.
#pragma once

#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/explain.hpp"
#include "analysis/identify.hpp"
#include "formats/document.hpp"
#include "stepping/stepper.hpp"
#include "tree/tally.hpp"
#include "view/renderer.hpp"

namespace vivarium {

// Cells in bulk, counted from `origin`.
struct CellList {
  struct Cell {
    int32_t x;
    int32_t y;
    int32_t z;
    int32_t state;
  };
  Point origin;
  std::vector<Cell> cells;
  bool complete = true;
};

// One of the generations in a text, with its cells counted from the corner of its frame.
struct PrintedGeneration {
  std::string rule;
  BigInt generation;
  std::optional<Box> frame;
  CellList list;
};

// A `rule` that is not empty overrides the text's.
std::vector<PrintedGeneration> printedGenerations(std::string_view text, std::string_view rule);

class Universe {
 public:
  static constexpr uint64_t kDefaultMemoryLimit = uint64_t{1} << 30;
  using SnapshotId = int;

  // Empty, under Life.
  explicit Universe(Algorithm algorithm = Algorithm::Auto, uint64_t memoryLimit = kDefaultMemoryLimit);
  // With a budget of its own, and no snapshots.
  std::unique_ptr<Universe> clone();

  // A `rule` that is not empty overrides the file's. Snapshots are kept.
  void load(std::string_view text, std::string_view rule = "");
  std::string save(std::string_view format, Language language = Language::English);
  // Makes the "text" format keep showing all that it shows now.
  void growFrame();
  const std::vector<Message>& notices() const { return document_.notices; }
  const About& about() const { return document_.about; }

  const Rule& rule() const { return document_.rule; }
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
  std::vector<double> census();
  std::optional<Box> bounds();
  uint64_t memoryUsed() const { return budget_->used(); }

  int get(const Point& cell);
  CellList cellsIn(const Box& box, size_t limit);
  // The first few thousand cells of a snapshot, or those after the list that had this origin.
  std::optional<CellList> cellsAfter(SnapshotId snapshot, const std::optional<Point>& previous);
  Raster render(const Viewport& viewport);

  void setCells(const CellList& list);
  void clear(const std::optional<Box>& box);
  void fillRandom(const Box& box, double density, uint32_t seed);

  SnapshotId snapshot();
  void restore(SnapshotId snapshot);
  void release(SnapshotId snapshot) { snapshots_.erase(snapshot); }

  Identity identify(int maxPeriod, double milliseconds = INFINITY);
  Explanation explain(const Point& cell);

 private:
  const Pattern& pattern() { return stepper_->pattern(); }
  Document document();
  const Document& snapshotAt(SnapshotId snapshot) const;
  void adopt(Document document);
  void setPattern(const Pattern& pattern);
  BigInt run(const BigInt& generations, double milliseconds);
  void requireRoomToGrow(const BigInt& generations);
  template <class Operation>
  auto withinBudget(const Operation& operation);

  Algorithm algorithm_;
  std::shared_ptr<Budget> budget_;
  // Its pattern is left empty: the stepper has the cells.
  Document document_;
  States states_;
  std::unique_ptr<Stepper> stepper_;
  bool isFarFlung_ = false;

  std::map<SnapshotId, Document> snapshots_;
  SnapshotId lastSnapshot_ = 0;

  CellCounter population_{1};
  Census census_{{}};
  Renderer renderer_;
};

}  // namespace vivarium
