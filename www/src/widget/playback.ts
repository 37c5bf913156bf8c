import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, select, typedIn } from "./controls";
import type { Timer } from "./timers";
import type { Widget } from "./widget";

const SPEEDS = [0.5, 1, 2, 5, 20];
/** A longer timeline shares these notches evenly. */
const MAX_NOTCHES = 10_000n;

export interface Timeline {
  step: bigint;
  length: bigint;
  /** Whether it can grow past `length`. */
  isOpen?: boolean;
  seek(step: bigint): void;
  /** One step on, with its event. */
  advance(): void;
}

const isAtEnd = ({ step, length, isOpen }: Timeline): boolean => step >= length && !isOpen;

/** Play, pause, step, scrub and speed, for any timeline. */
export class Playback {
  isRunning = false;
  speed = 1;

  constructor(private readonly widget: Widget) {}

  /** `delay` is the time between steps at normal speed. */
  timers(timeline: Timeline, delay: number): Timer[] {
    if (isAtEnd(timeline)) this.isRunning = false;
    const run = (): void => this.widget.shell.proceed(() => this.carryOn(timeline.advance));
    return this.isRunning
      ? [{ key: `play ${this.widget.serial} ${timeline.step} ${this.speed}`, delay: delay / this.speed, run }]
      : [];
  }

  /** A step that does not pause, unless it is refused. */
  carryOn(step: () => void): void {
    const { isRunning } = this;
    this.isRunning = false;
    step();
    this.isRunning = isRunning;
  }

  /** An action that pauses first. */
  byHand(action: () => void): () => void {
    return () =>
      this.widget.shell.act(() => {
        this.isRunning = false;
        action();
      });
  }

  playButton(timeline: Timeline, label: string = this.widget.t.play, isPrimary = true): TemplateResult {
    const toggle = (): void => {
      const wasRunning = this.isRunning;
      if (!wasRunning && isAtEnd(timeline)) timeline.seek(0n);
      else if (!wasRunning) timeline.advance();
      this.isRunning = !wasRunning;
    };
    return button(this.isRunning ? this.widget.t.pause : label, () => this.widget.shell.act(toggle), {
      icon: this.isRunning ? "pause" : "play",
      isPrimary,
    });
  }

  speedField(): TemplateResult {
    const choose = (speed: number): void => {
      this.speed = speed;
      this.widget.shell.update();
    };
    return select(
      this.widget.t.speed,
      SPEEDS.map((speed) => [speed, `${speed}×`]),
      this.speed,
      choose,
    );
  }

  scrubber({ step, length, seek }: Timeline): TemplateResult {
    const { t } = this.widget;
    const notches = length < MAX_NOTCHES ? length : MAX_NOTCHES;
    const scrub = (event: Event): void =>
      this.byHand(() => seek(notches ? (BigInt(typedIn(event)) * length + notches - 1n) / notches : 0n))();
    return html`<input class="scrubber" type="range" aria-label=${t.timeline} aria-valuetext=${t.stepOf(step, length)} min="0" max=${`${notches}`}
      .value=${live(`${length ? (step * notches) / length : 0}`)} @input=${scrub} />`;
  }

  render(timeline: Timeline, extra: unknown = nothing): TemplateResult {
    const { t } = this.widget;
    const { step, length, seek, advance } = timeline;
    return html`<div class="tools stack" part="controls">
      ${this.scrubber(timeline)}
      <div class="row">
        <div class="transport">
          ${button(
            t.toStart,
            this.byHand(() => seek(0n)),
            { icon: "first", isBare: true, isOff: step === 0n },
          )}
          ${button(
            t.stepBack,
            this.byHand(() => seek(step - 1n)),
            { icon: "back", isBare: true, isOff: step === 0n },
          )}
          ${this.playButton(timeline)}
          ${button(t.stepForward, this.byHand(advance), { icon: "forward", isBare: true, isOff: isAtEnd(timeline) })}
          ${button(
            t.toEnd,
            this.byHand(() => seek(length)),
            { icon: "last", isBare: true, isOff: step >= length },
          )}
        </div>
        ${this.speedField()}${extra}
      </div>
    </div>`;
  }
}
