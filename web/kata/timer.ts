/** The timer for a dojo's rounds. It goes by the clock, so neither a reload nor a hidden tab makes it lose time. */
import { SavedWork } from "./saved-work.ts";

export const MOST_MINUTES = 180;

interface State {
  isShown: boolean;
  minutes: number;
  round: number;
  /** While it runs, when the round ends. While it is paused, the milliseconds that are left. */
  end?: number;
  left?: number;
}

export class Timer {
  /** Each tab has a timer of its own. */
  readonly #saved = new SavedWork(() => sessionStorage);
  #state = this.#saved.get<State>("timer") ?? { isShown: false, minutes: 5, round: 1 };
  #tick: ReturnType<typeof setTimeout> | undefined;
  #audio: AudioContext | undefined;

  constructor(private readonly changed: () => void) {
    this.#waitForNextSecond();
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  get millisecondsLeft(): number {
    const { end, left, minutes } = this.#state;
    return end ? Math.max(0, end - Date.now()) : (left ?? minutes * 60_000);
  }

  get isRunning(): boolean {
    return this.#state.end !== undefined && this.millisecondsLeft > 0;
  }

  /** Sets the length of a round, and waits for `start`. */
  show(minutes = this.#state.minutes): void {
    this.#set({ isShown: true, minutes, round: this.#state.round });
  }

  hide(): void {
    this.#set({ isShown: false, minutes: this.#state.minutes, round: 1 });
  }

  /** Carries on, or begins the next round if this one is over. */
  start(): void {
    const { minutes, round } = this.#state;
    const left = this.millisecondsLeft;
    // A browser allows sound only once the user has pressed something.
    this.#audio ??= new AudioContext();
    this.#set({
      isShown: true,
      minutes,
      round: left ? round : round + 1,
      end: Date.now() + (left || minutes * 60_000),
    });
  }

  pause(): void {
    this.#set({ ...this.#state, end: undefined, left: this.millisecondsLeft });
  }

  #set(state: State): void {
    this.#state = state;
    this.#saved.set("timer", state);
    this.#waitForNextSecond();
    this.changed();
  }

  #waitForNextSecond(): void {
    clearTimeout(this.#tick);
    if (!this.isRunning) return;
    this.#tick = setTimeout(
      () => {
        if (!this.isRunning) this.#ring();
        this.#waitForNextSecond();
        this.changed();
      },
      this.millisecondsLeft % 1000 || 1000,
    );
  }

  #ring(): void {
    const audio = this.#audio;
    if (!audio) return;
    const [tone, volume] = [
      new OscillatorNode(audio, { frequency: 880 }),
      new GainNode(audio, { gain: 0.3 }),
    ];
    volume.gain.setTargetAtTime(0, audio.currentTime, 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 2);
  }
}
