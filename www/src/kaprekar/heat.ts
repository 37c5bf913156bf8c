import { html, type TemplateResult } from "lit-html";
import type { Census, Heat } from "../engine/core";
import { entries, tabs } from "../widget/controls";
import { clamp, pixelsOf, range, roundBox, stroke } from "../widget/draw";
import { arrowTarget } from "../widget/keys";
import { seriesColour } from "../widget/palette";
import { type Scene, Stage } from "../widget/stage";
import type { KaprekarWidget } from "./widget";

/** Lightness falls evenly with the steps, so the scale reads without its hues. */
const stepColour = (steps: number, most: number): string =>
  `hsl(${52 + (200 * steps) / most} 66% ${86 - (64 * steps) / most}%)`;

const ZERO_COLOUR = "#888";

/** One cell for every number. The first digits choose the row, and the last ones the column. */
export class HeatMap {
  private colouring: "steps" | "cycle" = "steps";
  private picture: { heat: Heat; key: string; canvas: HTMLCanvasElement } | undefined;
  private readonly stage: Stage;

  constructor(
    private readonly widget: KaprekarWidget,
    private readonly choose: (number: string) => void,
  ) {
    this.stage = new Stage(widget.shell, (scene) => this.paint(scene));
  }

  private get chosen(): number {
    return Number.parseInt(this.widget.view.number, this.widget.view.base);
  }

  private chooseCell(index: number | undefined): void {
    const { number, base } = this.widget.view;
    if (index !== undefined) this.choose(index.toString(base).padStart(number.length, "0"));
  }

  /** A pixel a number, made once and then stretched. */
  private drawPicture(heat: Heat, colours: string[], columns: number, rows: number): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement("canvas"), { width: columns, height: rows });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const bySteps = this.colouring === "steps";
    const pixels = pixelsOf([ZERO_COLOUR, ...colours]);
    const image = pen.createImageData(columns, rows);
    const cells = new Uint32Array(image.data.buffer);
    for (let at = 0; at < cells.length; at++) {
      const cycle = heat.cycle[at] ?? 0;
      cells[at] = pixels[cycle && bySteps ? 1 + (heat.steps[at] ?? 0) : cycle] ?? 0;
    }
    pen.putImageData(image, 0, 0);
    return canvas;
  }

  private paint({ pen, width, height }: Scene): boolean {
    if (!this.picture) return false;
    const { canvas } = this.picture;
    const { width: columns, height: rows } = canvas;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0, width, height);
    const [across, down] = [width / columns, height / rows];
    roundBox(
      pen,
      (this.chosen % columns) * across - 4,
      Math.floor(this.chosen / columns) * down - 4,
      across + 8,
      down + 8,
      4,
    );
    stroke(pen, "#fff", 5);
    stroke(pen, "#000", 2);
    return false;
  }

  render(census: Census, heat: Heat, cycles: number): TemplateResult {
    const { t, shell, view } = this.widget;
    const rowDigits = census.digits >> 1;
    const rows = census.base ** rowDigits;
    const columns = heat.steps.length / rows;
    const { isDark } = shell.frame;
    const key = `${this.colouring} ${isDark}`;
    const most = census.stepsHistogram.length - 1;
    const colours = (): string[] =>
      this.colouring === "steps"
        ? range(most + 1).map((steps) => stepColour(steps, most))
        : range(cycles).map((cycle) => seriesColour(cycle, isDark));
    if (this.picture?.heat !== heat || this.picture.key !== key)
      this.picture = { heat, key, canvas: this.drawPicture(heat, colours(), columns, rows) };
    const clicked = (event: MouseEvent): void => {
      const { x, y } = this.stage.pointOf(event);
      const cell = (at: number, length: number, count: number): number =>
        clamp(Math.floor((at / length) * count), 0, count - 1);
      this.chooseCell(
        cell(y, this.stage.canvas.clientHeight, rows) * columns + cell(x, this.stage.canvas.clientWidth, columns),
      );
    };
    const recolour = (colouring: HeatMap["colouring"]): void => {
      this.colouring = colouring;
      shell.update();
    };
    const swatch = (colour: string, name: string): TemplateResult =>
      html`<span><i class="key" .style=${`background:${colour}`}></i>${name}</span>`;
    const scale = range(most + 1)
      .filter((steps) => steps % Math.ceil(most / 8) === 0)
      .map((steps) => swatch(stepColour(steps, most), `${steps}`));
    return html`<figure class="stack">
      <div class="tools">${tabs(t.kaprekar.colourBy, entries(t.kaprekar.colourings), this.colouring, recolour)}</div>
      <div class="heat" part="board" role="application" tabindex="0" aria-label=${t.kaprekar.heat(view.number)} @click=${clicked}
        @keydown=${(event: KeyboardEvent) => this.chooseCell(arrowTarget(event, this.chosen, heat.steps.length, columns))}>${this.stage.canvas}</div>
      <figcaption class="muted centred"><p class="row">${this.colouring === "steps" ? scale : ""}${swatch(ZERO_COLOUR, t.kaprekar.toZero)}</p>${t.kaprekar.heatAxes(rowDigits)}</figcaption>
    </figure>`;
  }
}
