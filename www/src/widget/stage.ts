import { prefersStillness } from "./environment";
import { BUSY_MS } from "./pace";
import type { Palette } from "./palette";
import type { Shell } from "./shell";

/** Browsers refuse a canvas much larger than this. */
const MAX_PIXELS = 16_000_000;
const MAX_DELAYS = 4;

let busy = { frame: 0, since: 0 };

export interface Scene {
  pen: CanvasRenderingContext2D;
  /** In CSS pixels. */
  width: number;
  height: number;
  palette: Palette;
  now: number;
  /** Whether changes should jump rather than move. */
  isStill: boolean;
  /** Whether the last frame is still on the canvas, in the same size, colours and font. */
  isSequel: boolean;
  /** Whether a costly picture may be built up over a few frames. */
  canWait: boolean;
}

export interface Point {
  x: number;
  y: number;
}

/** A canvas that stays sharp, and paints at most once a frame. `paint` returns true while something moves. */
export class Stage {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  private request = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasPainted = false;
  /** The count of large changes when the canvas last got its pixels on screen. */
  private fittedAfter = -1;
  private surface = "";

  constructor(
    private readonly shell: Shell,
    private readonly paint: (scene: Scene) => boolean,
    /** For a painter that repaints only what has changed. */
    private readonly keepsFrames = false,
  ) {
    this.canvas.ariaHidden = "true";
    this.canvas.oncontextrestored = (): void => this.paintWhole();
    shell.frame.stages.push(this);
  }

  get awaitsFirstPaint(): boolean {
    return this.request > 0 && !this.hasPainted;
  }

  invalidate(): void {
    // What it showed when it left may be out of date when it returns.
    if (!this.canvas.isConnected) [this.hasPainted, this.canvas.style.opacity] = [false, "0"];
    else if (this.shell.pace.hasFrames)
      this.request ||= requestAnimationFrame((frame) => this.paintIfThereIsTime(frame));
    else if (!this.hasPainted) this.paintNow();
  }

  /** A frame that is busy with layout, or with another canvas, leaves this one to the next, a few times at most. */
  private paintIfThereIsTime(frame: number, delays = 0): void {
    const { canvas } = this;
    const { pace } = this.shell;
    const later = (delays: number): void => {
      this.request = requestAnimationFrame((next) => this.paintIfThereIsTime(next, delays));
    };
    if (frame !== busy.frame) busy = { frame, since: performance.now() };
    // Reading the width does the layout.
    const shape = canvas.clientWidth / canvas.clientHeight;
    const isBusy = performance.now() - busy.since > BUSY_MS;
    // A picture that waits must not show stretched.
    if (pace.isCrowded && Math.abs((shape * canvas.height) / canvas.width - 1) > 0.05) canvas.style.opacity = "0";
    // Until its draw, a painter would mix the old view with the new game.
    if (!pace.allows(0)) this.stop();
    else if (pace.isCrowded) later(delays);
    else if (isBusy && delays < MAX_DELAYS) later(delays + 1);
    else if (this.fittedAfter === pace.largeChanges) this.paintNow();
    else this.timer = setTimeout(() => this.getPixels());
  }

  /** New pixels are slow to get and slow to show for the first time, so each has a task to itself. */
  private getPixels(): void {
    this.fittedAfter = this.shell.pace.largeChanges;
    this.fit()?.clearRect(0, 0, 1, 1);
    this.request = requestAnimationFrame(() => {
      this.request = requestAnimationFrame((frame) => this.paintIfThereIsTime(frame));
    });
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    clearTimeout(this.timer);
    this.request = 0;
  }

  /** Frees the pixels now, or one collection would have to free those of many removed widgets. */
  release(): void {
    this.stop();
    [this.canvas.width, this.hasPainted] = [0, false];
  }

  paintWhole(): void {
    this.surface = "";
    this.paintNow(false);
  }

  /** Gives the canvas a pixel for each of the screen's. Returns its pen, unless it has no size. */
  private fit(): CanvasRenderingContext2D | null {
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    if (!width || !height) return null;
    // A slide that is scaled up needs the extra pixels too.
    const zoom = Math.max(1, canvas.getBoundingClientRect().width / width);
    const density = Math.min(devicePixelRatio * zoom, Math.sqrt(MAX_PIXELS / (width * height)));
    const [columns, rows] = [Math.round(width * density), Math.round(height * density)];
    if (canvas.width !== columns || canvas.height !== rows) [canvas.width, canvas.height] = [columns, rows];
    const pen = canvas.getContext("2d");
    pen?.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    return pen;
  }

  private isSurfaceUnchanged(pen: CanvasRenderingContext2D, palette: Palette): boolean {
    const { canvas, surface } = this;
    // The width of some text shows when a web font has arrived.
    pen.font = `600 16px ${palette.font}`;
    const sizes = [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height, pen.measureText("a1").width];
    this.surface = `${[sizes, Object.values(palette)]}`;
    return this.surface === surface;
  }

  private paintNow(canWait: boolean = this.shell.pace.hasFrames): void {
    this.stop();
    const { canvas, shell } = this;
    const pen = this.fit();
    if (!pen) return;
    const [{ clientWidth: width, clientHeight: height }, { palette }] = [canvas, shell.frame];
    const isSequel = this.keepsFrames && this.isSurfaceUnchanged(pen, palette) && this.hasPainted;
    if (!isSequel) pen.clearRect(0, 0, width, height);
    pen.lineCap = pen.lineJoin = "round";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const isStill = !this.hasPainted || !shell.isActive || prefersStillness();
    this.hasPainted = true;
    canvas.style.opacity = "";
    if (this.paint({ pen, width, height, palette, now: performance.now(), isStill, isSequel, canWait }))
      this.invalidate();
  }

  /** A pointer's place in the canvas's own pixels, whatever transform the page applies. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) * this.canvas.clientWidth) / box.width,
      y: ((clientY - box.top) * this.canvas.clientHeight) / box.height,
    };
  }
}
