import { SLICE_MS } from "../engine/slices";
import type { Shell } from "./shell";

interface Thinker {
  shell: Shell;
  game: { think(milliseconds: number): boolean };
}

export interface Timer {
  /** A timer keeps running for as long as one with the same key is still wanted. */
  key: string;
  delay: number;
  run(): void;
}

/** Gives a game a slice of time for its search, and is set again until that is `done`. */
export function thinkTimer(widget: Thinker, done: () => void): Timer {
  return { key: "think", delay: 0, run: () => (widget.game.think(SLICE_MS) ? widget.shell.setTimers() : done()) };
}

/** A widget says which timers its state calls for, so no timer can outlive its reason. */
export class Timers {
  private readonly running = new Map<string, ReturnType<typeof setTimeout>>();

  keepOnly(wanted: Timer[]): void {
    for (const [key, id] of this.running) {
      if (wanted.some((timer) => timer.key === key)) continue;
      clearTimeout(id);
      this.running.delete(key);
    }
    for (const { key, delay, run } of wanted) {
      const fire = (): void => {
        this.running.delete(key);
        run();
      };
      if (!this.running.has(key)) this.running.set(key, setTimeout(fire, delay));
    }
  }
}
