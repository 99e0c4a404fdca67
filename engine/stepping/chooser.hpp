// Decides, from measured times alone, when HashLife gets a turn. All times are in milliseconds.
//
// Tiles are predictable: a generation costs about what the last one did. HashLife is not: it starts
// slowly and may then gain without limit, so the only way to know is to try it. It runs in stints,
// each half as long again as the last. A stint that beats the tiles' pace earns another at once. One that
// loses adds its loss to a debt, and no stint starts that could take the debt above a small share of
// the run, which bounds what a wrong guess costs.
#pragma once

namespace vivarium {

class Chooser {
 public:
  // What tiles would cost from here.
  struct TileCosts {
    double perGeneration = 0;
    double switching = 0;  // to load them, or to write them back and load them again
  };

  // How long HashLife may run now; 0 if it is the tiles' turn.
  double hashLifeTime(double generationsLeft, const TileCosts& costs);
  // Likewise when tiles are out of the question.
  double insist();
  // How long tiles should run before asking again.
  double tileTime() const;
  bool isInStint() const { return inStint_; }
  // The length of the current stint.
  double stint() const { return stint_; }

  void ranTiles(double time) { spent_ += time; }
  // Returns whether the stint is over, in which case `review` must follow.
  bool ranHashLife(double time, double generations);
  void review(const TileCosts& costs);

  // HashLife ran out of memory: it has lost this stint, and a long one besides.
  void forfeit();
  // The pattern is small or sparse, so a slow start is to be expected and is forgiven.
  void expectOrder() { patience_ = kPatience; }
  // The pattern was changed from outside, so old wins say little.
  void doubt();

 private:
  static constexpr double kFirstStint = 2;
  static constexpr double kPatience = 250;

  double spent_ = 0;
  double debt_ = 0;
  double patience_ = 0;  // HashLife counts as promising for this much more of its time
  double stint_ = kFirstStint;
  bool inStint_ = false;
  bool isPromising_ = false;
  double stintTime_ = 0;
  double stintGenerations_ = 0;
};

}  // namespace vivarium
