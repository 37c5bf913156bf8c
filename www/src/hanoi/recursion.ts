import { html, type TemplateResult } from "lit-html";
import type { Frame, RecursionView, Shift, Stride } from "../engine/core";
import { problemOf } from "../engine/problem";
import { button, stepper } from "../widget/controls";
import { settingsPanel, statusLine, toolbar } from "../widget/parts";
import type { Timeline } from "../widget/playback";
import { countIn, type Settings } from "../widget/settings";
import type { CodeLanguage } from "./listing";
import { codePanel, stackPanel, treePanel } from "./recursion-panels";
import { diskStepper } from "./settings";
import type { HanoiWidget } from "./widget";

const ALL_OPEN = 64;

export class RecursionMode {
  view!: RecursionView;
  private next: Shift | undefined;
  private depth = ALL_OPEN;
  private isPredicting = false;
  private language: CodeLanguage = "Python";

  constructor(private readonly widget: HanoiWidget) {}

  refresh(): void {
    this.view = this.widget.game.traceView(this.depth);
    // A step inside a block opens it.
    this.depth = Math.max(this.depth, this.view.depth);
    this.next = this.widget.game.traceShift(this.depth);
  }

  adjust(settings: Settings): void {
    this.depth = countIn(settings, "depth", 1, ALL_OPEN) ?? ALL_OPEN;
    const { game } = this.widget;
    // A game that is no plain tower has no trace to fold.
    problemOf(() => game.traceSeek(game.traceView(this.depth).step, this.depth));
  }

  get timeline(): Timeline {
    const seek = (step: bigint): void => this.travel(() => this.widget.game.traceSeek(step, this.depth));
    return { step: this.view.step, length: this.view.last, seek, advance: () => this.stride("into", true) };
  }

  /** Runs a jump, and announces it if it made exactly one move. */
  private travel(jump: () => void): void {
    const { view: before, next } = this;
    jump();
    this.refresh();
    // The code, the tree and the stack follow the board.
    this.widget.shell.pace.begin(3);
    if (next && !next.block && this.view.moves === before.moves + 1n) this.widget.announce(next);
  }

  private stride(stride: Stride, isForward: boolean): void {
    this.travel(() => this.widget.game.traceAdvance(this.depth, stride, isForward));
  }

  goToMove(step: unknown): void {
    this.travel(() => this.widget.game.traceSeekMove(step));
  }

  predict(from: unknown, to: unknown): void {
    this.travel(() => this.widget.game.tracePredict(this.depth, from, to));
    if (this.next) this.widget.shell.note = { text: (t) => t.hanoi.predicted, tone: "good" };
  }

  private strides(): TemplateResult[] {
    const { t, playback } = this.widget;
    const { step, last } = this.view;
    return (["into", "over", "out"] as const).map((stride) => {
      const [back = "", forward = ""] = t.hanoi.strides[stride];
      return html`<div class="stride">
        ${button(
          back,
          playback.byHand(() => this.stride(stride, false)),
          { icon: "back", isBare: true, isOff: step === 0n },
        )}
        ${button(
          forward,
          playback.byHand(() => this.stride(stride, true)),
          { isOff: step === last },
        )}
      </div>`;
    });
  }

  private depthControls(): TemplateResult {
    const { t, playback } = this.widget;
    const { depth, position } = this.view;
    const setDepth = (depth: string): void => playback.byHand(() => this.travel(() => this.adjust({ depth })))();
    const togglePredicting = playback.byHand(() => {
      this.isPredicting = !this.isPredicting;
    });
    const isFolded = depth === 1 && position.length > 2;
    return toolbar(
      button(isFolded ? t.hanoi.openBlock : t.hanoi.foldBlock, () => setDepth(isFolded ? "2" : "1"), {
        isOff: position.length < 3,
      }),
      button(t.hanoi.predict, togglePredicting, { isPressed: this.isPredicting }),
      stepper(t.fields.depth, t.lessMore, depth, [1, position.length], setDepth),
    );
  }

  private controls(): TemplateResult {
    const { timeline } = this;
    const { t, playback } = this.widget;
    const toStart = button(
      t.toStart,
      playback.byHand(() => timeline.seek(0n)),
      { icon: "first", isBare: true, isOff: timeline.step === 0n },
    );
    return html`<div class="tools stack">
      ${playback.scrubber(timeline)}
      ${toolbar(html`<div class="transport">${toStart}${playback.playButton(timeline)}</div>`, this.strides())}
      ${this.widget.shell.pace.part(3, () => this.depthControls())}
    </div>`;
  }

  render(): TemplateResult {
    const { widget, view, next } = this;
    const { t, shell, playback } = widget;
    const frame = view.stack.at(-1) as Frame;
    const { call, phase } = frame;
    const block = view.position.length - view.depth;
    const roles = [0, 1, 2].map((peg) => t.hanoi.roles[[call.source, call.spare, call.target].indexOf(peg)] ?? "");
    const callsBlock = view.stack.length === view.depth && (phase === "first" || phase === "second");
    const asks = this.isPredicting && next;
    const text = asks
      ? t.hanoi.askNext(next.block)
      : view.step === view.last
        ? t.hanoi.allReturned(view.moves)
        : t.hanoi.narration(frame, callsBlock);
    const setLanguage = (language: CodeLanguage): void => {
      this.language = language;
      shell.update();
    };
    const seek = (step: bigint): void => playback.byHand(() => this.timeline.seek(step))();
    const arrow = !asks && (phase === "move" || callsBlock) ? next : undefined;
    const { width } = shell.frame;
    const isBesideCode = width >= 760 && shell.controls !== "none";
    const board = widget.board.render({
      position: view.position,
      block: block > 1 ? block : 0,
      focus: call.disks,
      roles,
      arrow,
      width: isBesideCode ? width - 372 : width,
    });
    const { pace } = shell;
    const code = pace.part(4, () => codePanel(t, frame, this.language, setLanguage));
    return html`
      <div class=${isBesideCode ? "beside" : ""}><div>${board}</div>${isBesideCode ? code : ""}</div>
      ${pace.part(1, () => statusLine(shell, { text }))}
      ${pace.part(2, () => this.controls())}
      ${isBesideCode ? "" : code}
      <div class=${isBesideCode ? "beside" : "stack"} part="program">
        ${pace.part(5, () => treePanel(t, view, seek))}
        ${pace.part(6, () => stackPanel(t, view))}
      </div>
      ${pace.part(6, () => settingsPanel(shell, diskStepper(widget), playback.speedField()))}`;
  }
}
