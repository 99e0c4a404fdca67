/** How much of an oscillator changes, and with what period each of its cells does. */
import type { Board } from "../api/board.ts";

export interface Activity {
  /** The mean number of cells that change in a generation. */
  heat: number;
  /**
   * Each period, in rising order, with the cells that repeat with it. They count from the corner of the first phase.
   */
  periods: [period: number, cells: [x: number, y: number, z: number][]][];
}

/** The largest product of population and period that is analysed. */
const MOST_WORK = 2_000_000;

function leastPeriod(states: Uint8Array): number {
  const { length } = states;
  for (let period = 1; ; period++) {
    if (length % period === 0 && states.every((state, t) => state === states[(t + period) % length]))
      return period;
  }
}

/** Runs an oscillator through one period to measure it, or gives null if that would be too much work. */
export function activityOf(board: Board, period: number): Activity | null {
  const corner = board.bounds?.min;
  if (!corner || Number(board.population) * period > MOST_WORK) return null;
  const histories = new Map<string, Uint8Array>();
  for (let time = 0; time < period; time++, board.advance(1)) {
    for (const { origin, cells } of board.cellLists()) {
      const shift = [origin.x - corner.x, origin.y - corner.y, origin.z - corner.z].map(Number);
      for (let i = 0; i < cells.length; i += 4) {
        const place = shift.map((by, axis) => by + (cells[i + axis] as number)).join();
        const states = histories.get(place) ?? new Uint8Array(period);
        states[time] = cells[i + 3] as number;
        histories.set(place, states);
      }
    }
    if (histories.size * period > 10 * MOST_WORK) return null;
  }

  let changes = 0;
  const periods = new Map<number, Activity["periods"][number][1]>();
  for (const [place, states] of histories) {
    changes += states.filter((state, t) => state !== states[(t + 1) % period]).length;
    const own = leastPeriod(states);
    if (!periods.has(own)) periods.set(own, []);
    periods.get(own)?.push(place.split(",").map(Number) as [number, number, number]);
  }
  return { heat: changes / period, periods: [...periods].sort(([a], [b]) => a - b) };
}
