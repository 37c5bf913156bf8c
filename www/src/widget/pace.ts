import { noChange } from "lit-html";
import type { Shell } from "./shell";

/** A task that has already taken this long leaves whatever can wait to a later one. */
export const BUSY_MS = 6;

/** Spreads a large change over frames, as drawing and laying out all of it at once would be one long task. */
export class Pace {
  /** Whether something is still to be drawn. */
  isUnderWay = false;
  /** Counts the changes that began with the draw itself. */
  largeChanges = 0;
  private isLarge = false;
  private isArriving = false;
  private lastShown = Number.POSITIVE_INFINITY;

  constructor(private readonly shell: Shell) {}

  /** Each part after `lastShown` waits a frame more than the one before. Part 0 is the draw itself. */
  begin(lastShown = -1): void {
    // Starting over on every small change could hold the last part back for ever.
    if (lastShown >= 0 && this.isUnderWay) return;
    [this.lastShown, this.isLarge] = [lastShown, lastShown < 0];
    if (this.isLarge) this.largeChanges++;
  }

  /** Whether parts fill the frames, so that a canvas had better wait. */
  get isCrowded(): boolean {
    return this.isUnderWay && this.isLarge;
  }

  /** Frames come only to a widget that can be seen, or is arriving. */
  get hasFrames(): boolean {
    return this.isArriving || this.shell.isActive;
  }

  /** Spreads the first draw too, which is otherwise whole. */
  async arrive(): Promise<void> {
    this.isArriving = true;
    this.begin();
    do await new Promise(requestAnimationFrame);
    while (this.isUnderWay || this.shell.frame.stages.some((stage) => stage.awaitsFirstPaint));
    this.isArriving = false;
  }

  finish(): void {
    this.lastShown = Number.POSITIVE_INFINITY;
  }

  /** For a part that must wait, it also asks for the next draw. */
  allows(part: number): boolean {
    if (!this.hasFrames) this.finish();
    if (part <= this.lastShown) return true;
    const showNext = (): void => {
      this.isUnderWay = false;
      this.lastShown++;
      this.shell.update();
    };
    if (!this.isUnderWay) requestAnimationFrame(() => setTimeout(showNext));
    this.isUnderWay = true;
    return false;
  }

  /** Until its turn, a part stays as it was. */
  part(part: number, render: () => unknown): unknown {
    return this.allows(part) ? render() : noChange;
  }
}
