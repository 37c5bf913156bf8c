import { clamp, range } from "./draw";
import { prefersStillness } from "./environment";
import type { Shell } from "./shell";
import { type Scene, Stage } from "./stage";

const DURATION_MS = 1400;

/** A short burst after a win, on a canvas of its own, so that the board under it need not be repainted. */
export class Confetti {
  private since: number | undefined;
  private readonly stage: Stage;

  constructor(private readonly shell: Shell) {
    this.stage = new Stage(shell, (scene) => this.paint(scene));
  }

  burst(): void {
    if (this.shell.isActive && !prefersStillness()) this.since = performance.now();
  }

  render(): HTMLCanvasElement | undefined {
    return this.since === undefined ? undefined : this.stage.canvas;
  }

  private paint({ pen, width, height, now }: Scene): boolean {
    const age = (now - (this.since ?? -DURATION_MS)) / DURATION_MS;
    if (age >= 1) {
      this.since = undefined;
      this.shell.update();
      return false;
    }
    for (const piece of range(60)) {
      const [spread, lift] = [((piece * 0.618) % 1) - 0.5, 1.5 + ((piece * 0.414) % 1) * 1.5];
      pen.save();
      pen.globalAlpha = clamp(3 * (1 - age), 0, 1);
      pen.translate(width * (0.5 + spread * 1.1 * Math.sqrt(age)), height * (0.8 - lift * age + 2.6 * age * age));
      pen.rotate(piece + 9 * age);
      pen.fillStyle = `hsl(${piece * 47} 75% 60%)`;
      pen.fillRect(-4, -2.5, 8, 5);
      pen.restore();
    }
    return true;
  }
}
