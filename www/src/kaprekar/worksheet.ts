import { html, type TemplateResult } from "lit-html";
import type { Row, Working } from "../engine/core";
import { entries, scroller } from "../widget/controls";
import { type Area, clearAndClip } from "../widget/draw";
import type { Shell } from "../widget/shell";
import { type Scene, Stage } from "../widget/stage";
import { type LineName, movingArea, paintTiles, type TileLine, WORKING_SECONDS } from "./tiles";

/** Longer numbers are plain text, a thousand tiles being neither legible nor quick. */
export const MAX_TILES = 40;
const SIGNS: Record<LineName, string> = { value: "", descending: "", ascending: "−", difference: "=" };

interface Sheet {
  value: string;
  /** Rows that are still to come are left out, and show as empty places. */
  row: Partial<Row>;
  /** With it, digits slide into order and borrows are marked. */
  working?: Working;
  /** The row that the reader is filling in. */
  active?: keyof Row;
  /** Changes whenever the motion should play again. */
  key?: string;
}

/** One subtraction in columns. Its markup places and names the lines, and a canvas paints their digits. */
export class Worksheet {
  private sheet!: Sheet;
  private lines: TileLine[] = [];
  private motion: { sheet?: Sheet; seconds: number; now: number } = { seconds: 0, now: 0 };
  private readonly stage: Stage;

  constructor(private readonly widget: { shell: Shell; playback: { speed: number } }) {
    this.stage = new Stage(widget.shell, (scene) => this.paint(scene), true);
  }

  private paint(scene: Scene): boolean {
    const { pen, width, height, now } = scene;
    const { sheet, motion, stage } = this;
    const { key, working, value } = sheet;
    const passed = ((now - motion.now) / 1000) * this.widget.playback.speed;
    const running = key === motion.sheet?.key ? motion.seconds + passed : 0;
    const seconds = scene.isStill || !working ? WORKING_SECONDS : running;
    this.motion = { sheet, seconds, now };
    const top = stage.canvas.parentElement?.offsetTop ?? 0;
    const boxes = [...(stage.canvas.closest(".sheet")?.querySelectorAll<HTMLElement>(".digits") ?? [])].map(
      ({ offsetTop, offsetHeight }): [number, number] => [offsetTop - top, offsetHeight],
    );
    const gaps = boxes.map(([top, height]) => top + height + 2);
    const area: Area =
      scene.isSequel && sheet === motion.sheet
        ? movingArea(motion.seconds, seconds, width, value.length, gaps)
        : [0, 0, width, height];
    pen.save();
    clearAndClip(pen, area);
    for (const [at, box] of boxes.entries()) paintTiles(scene, this.lines[at] as TileLine, box, working, seconds, area);
    pen.restore();
    return seconds < WORKING_SECONDS;
  }

  render(sheet: Sheet): TemplateResult {
    const { t } = this.widget.shell;
    const { value, row, active } = sheet;
    const [width, written] = [value.length, { ...row, value }];
    const isPlain = width > MAX_TILES;
    this.sheet = sheet;
    this.lines = entries(SIGNS).map(([name]) => {
      const [digits = "", isActive] = [written[name], name === active];
      return { name, isActive, digits: isActive ? digits.padEnd(width) : digits.padStart(width) };
    });
    const line = ({ name, digits }: TileLine, at: number): TemplateResult =>
      html`<div class="line ${name}" .style=${`grid-row:${at + 1}`} role="img" aria-label="${t.kaprekar.lines[name]}: ${written[name] || t.kaprekar.blank}">
        <span class="name">${t.kaprekar.lines[name]}</span><span class="sign">${SIGNS[name]}</span><span class="digits">${isPlain ? digits : ""}</span>
      </div>`;
    const grid = html`<div class="sheet ${isPlain ? "plain" : ""}" .style=${`--width:${width}`}>${this.lines.map(line)}<div class="tiles">${isPlain ? "" : this.stage.canvas}</div></div>`;
    return html`<div class="board" part="board">${width > 5 ? scroller(t.kaprekar.working, grid) : grid}</div>`;
  }
}
