// A board that runs under some program: on the model of program.hpp, or on the engine if that cannot serve.
#pragma once

#include "kata/program.hpp"

namespace vivarium::kata {

// Vivarium's own engine, which runs any rule, but no bug. It holds one pattern at a time.
//
// The judge reaches it only through this interface, so that it can be a small WebAssembly module of its own,
// which a page that merely embeds a pattern never loads.
class Engine {
 public:
  virtual ~Engine() = default;

  // Edges other than infinite lie round the grid's frame. Any of these may throw TooMuchWork.
  virtual void start(const Program& program, const Grid& grid, double generation) = 0;
  virtual void advance(int generations) = 0;
  // The cells in a frame, or else all of them.
  virtual Grid cells(const std::optional<Frame>& frame) = 0;
};

// The engine, and how many more neighbours may be looked at before TooMuchWork is thrown.
struct Resources {
  Engine& engine;
  double work;

  void spend(double amount) {
    work -= amount;
    if (work < 0) throw TooMuchWork();
  }
};

class World {
 public:
  // With a `window`, nothing is seen of an infinite board but that frame.
  World(const Program& program, Grid start, double generation, const std::optional<Frame>& window,
        Resources& resources);

  void skip(int generations);
  // Returns false if the step was given up, because it missed the target.
  bool advance(Target* target);
  // All the cells, or those in the window and this margin round it.
  Grid cells(const Place& margin = {}) const;
  void set(const Place& at, uint8_t state);

 private:
  bool engineCanRun() const;
  void moveToEngine();

  const Program& program_;
  std::optional<Frame> window_;
  Resources& resources_;
  // The grid is out of date once the engine has the cells.
  Grid grid_;
  bool isOnEngine_ = false;
  double generation_;
  bool isFirstStep_ = true;
};

}  // namespace vivarium::kata
