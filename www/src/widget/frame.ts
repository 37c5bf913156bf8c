import { html, nothing, render, type TemplateResult } from "lit-html";
import { ELEMENTS } from "./attributes";
import { button, tabs } from "./controls";
import controlStyles from "./controls.css";
import { inheritedLanguage, isDarkAround } from "./environment";
import frameStyles from "./frame.css";
import { containKeys } from "./keys";
import { type Palette, PROBE, readPalette } from "./palette";
import { sheetOf } from "./sheets";
import type { Shell } from "./shell";
import type { Stage } from "./stage";
import themeStyles from "./theme.css";

/** The shadow root: what surrounds every puzzle, and the canvases inside it. */
export class Frame {
  readonly root: ShadowRoot;
  readonly stages: Stage[] = [];
  private readonly sizes = new ResizeObserver(() => this.resized());
  private colours: Palette | undefined;
  private isPrinting = false;
  isDark = false;
  private resizeFrame = 0;
  /** Inside the padding; 0 until the widget has been laid out. */
  width = 0;

  constructor(private readonly shell: Shell) {
    this.root = shell.host.attachShadow({ mode: "open" });
    containKeys(this.root);
  }

  get palette(): Palette {
    this.colours ??= readPalette(this.root, this.isDark);
    return this.colours;
  }

  connect(signal: AbortSignal): void {
    this.sizes.observe(this.shell.host);
    signal.addEventListener("abort", () => {
      this.sizes.disconnect();
      cancelAnimationFrame(this.resizeFrame);
      for (const stage of this.stages) stage.release();
    });
    for (const type of ["beforeprint", "afterprint"]) {
      const redraw = (): void => {
        this.isPrinting = type === "beforeprint";
        this.shell.pace.finish();
        this.draw();
        for (const stage of this.stages) stage.paintWhole();
      };
      addEventListener(type, redraw, { signal });
    }
  }

  /** Drawing inside the observer's own callback could resize the host again, which browsers report as an error. */
  private resized(): void {
    cancelAnimationFrame(this.resizeFrame);
    if (this.measure() !== this.width) this.resizeFrame = requestAnimationFrame(() => this.shell.update());
  }

  private get body(): HTMLElement | null {
    return this.root.querySelector(".body");
  }

  private measure(): number {
    return this.body?.clientWidth ?? 0;
  }

  draw(): void {
    const { widget, theme, host } = this.shell;
    if (!this.root.firstElementChild)
      this.root.adoptedStyleSheets = [themeStyles, frameStyles, controlStyles, widget?.styles ?? ""].map(sheetOf);
    this.isDark = !this.isPrinting && (theme === "auto" ? isDarkAround(host) : theme === "dark");
    const hadFocus = this.root.activeElement;
    const height = this.body?.clientHeight;
    this.width = this.measure();
    render(this.template(), this.root);
    // While parts are missing the widget does not shrink, or the page might scroll.
    this.body?.style.setProperty("min-height", this.shell.pace.isUnderWay ? `${height}px` : "");
    // Measuring again forces a layout, which a widget on screen leaves to the next frame and the observer.
    if (!this.shell.pace.hasFrames && this.width !== this.measure()) {
      this.width = this.measure();
      render(this.template(), this.root);
    }
    if (hadFocus && !hadFocus.isConnected)
      this.root
        .querySelector<HTMLElement>(".body :is(input, button):not([tabindex='-1'])")
        ?.focus({ preventScroll: true });
    this.colours = undefined;
    for (const stage of this.stages) stage.invalidate();
  }

  private template(): TemplateResult {
    const { shell } = this;
    const { t, widget, tag, controls } = shell;
    const names: Record<string, string> = t.modes[tag];
    const modes = ELEMENTS[tag].modes.map((mode): [string, string] => [mode, names[mode] ?? mode]);
    return html`<div class="frame controls-${controls} ${this.isDark ? "dark" : ""}" part="frame" role="group" aria-label=${t.puzzles[tag]} lang=${inheritedLanguage(shell.host)}>
      ${widget && controls === "full" ? html`<div part="modes" class="tools">${tabs(t.fields.mode, modes, shell.mode, (mode) => shell.act(() => shell.setMode(mode)))}</div>` : nothing}
      ${shell.alerts.size ? html`<div class="alert" role="alert">${[...shell.alerts.values()].map((text) => html`<p>${text(t)}</p>`)}</div>` : nothing}
      <div class="body">${widget ? shell.pace.part(0, () => widget.render()) : html`<slot></slot>`}</div>
      <div aria-live="polite">${this.storageNotice()}</div>
      <div class="unseen" aria-live="polite" aria-atomic="true">${shell.spoken?.(t)}</div>
      ${PROBE}
    </div>`;
  }

  private storageNotice(): TemplateResult | typeof nothing {
    const { shell } = this;
    const { t, trouble, keeper, widget } = shell;
    const swap = (): void => {
      if (!keeper || !widget) return;
      const current = widget.save();
      widget.load(keeper.earlier);
      keeper.earlier = current;
    };
    const discard = (): void => {
      if (keeper) keeper.earlier = undefined;
      shell.warn(undefined);
    };
    if (!trouble) return nothing;
    const actions =
      trouble === "displaced"
        ? [
            button(t.storage.openEarlier, () => shell.act(swap)),
            button(t.storage.discardEarlier, () => shell.act(discard)),
          ]
        : button(t.dismiss, () => shell.warn(undefined), { icon: "close", isBare: true });
    return html`<div class="notice tools"><p>${t.storage[trouble]}</p>${actions}</div>`;
  }
}
