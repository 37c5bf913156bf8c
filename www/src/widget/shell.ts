import { startCore } from "../engine/core";
import { explain, type Problem, problemOf, puzzleError } from "../engine/problem";
import { MESSAGES, type Messages } from "../messages";
import { AttributeChange } from "./apply";
import { attributesOf, type CONTROLS, ELEMENTS, type Tag, type THEMES } from "./attributes";
import { inheritedLanguage, watchEnvironment } from "./environment";
import { Frame } from "./frame";
import type { Keeper } from "./keeper";
import { BUSY_MS, Pace } from "./pace";
import { kebab, type Settings } from "./settings";
import type { StoreTrouble } from "./store";
import { Timers } from "./timers";
import type { Note, Phrase, Widget, WidgetClass } from "./widget";

/** Refusals that are part of playing. They go on the status line; all others are alerts. */
const IN_PLAY =
  /^(empty-peg|same-peg|larger-on|not-adjacent|not-clockwise|not-the-next|card-|computers-turn|game-over)/;

/** Runs one element: applies its attributes, carries out actions, reports their problems and sends its events. */
export class Shell {
  mode: string;
  theme: (typeof THEMES)[number] = "auto";
  controls: (typeof CONTROLS)[number] = "basic";
  /** The outcome of the latest action, for the eye and for the ear. */
  note: Note | undefined;
  spoken: Phrase | undefined;
  trouble: StoreTrouble | "displaced" | undefined;
  /** By cause: the first of a group of attributes, `engine`, `fit` or `action`. */
  readonly alerts = new Map<string, Phrase>();
  readonly frame: Frame;
  readonly pace: Pace = new Pace(this);
  widget: Widget | undefined;
  keeper: Keeper | undefined;
  /** The widget's description when its attributes last set it up. */
  setupFromAttributes = "";
  private readonly timers = new Timers();
  private readonly pending: Set<string>;
  private readonly outbox: CustomEvent[] = [];
  private connection: AbortController | undefined;
  private isOnScreen = false;
  private isDrawDue = false;
  private isChangeUntold = false;
  /** Going to the first `step` is no move, and nothing to store. */
  private isStarting = true;
  /** The game that was last seen unsolved. Opening one that is already solved is no win. */
  private unsolved = 0;

  constructor(
    readonly host: HTMLElement,
    readonly tag: Tag,
    private readonly widgetClass: WidgetClass,
  ) {
    this.mode = ELEMENTS[tag].modes[0];
    this.frame = new Frame(this);
    this.pending = new Set(attributesOf(tag));
  }

  get t(): Messages {
    return MESSAGES[inheritedLanguage(this.host)];
  }

  /** Whether anyone can see the widget. Nothing runs by itself while no one can. */
  get isActive(): boolean {
    return this.isOnScreen && !document.hidden;
  }

  connect(): void {
    this.update();
    if (this.connection) return;
    this.connection = new AbortController();
    const { signal } = this.connection;
    const sight = new IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      this.update();
    });
    sight.observe(this.host);
    signal.addEventListener("abort", () => sight.disconnect());
    // Every widget hears of a change in the same task, so those off screen take one of their own.
    watchEnvironment(() => (this.isOnScreen ? this.update() : setTimeout(() => this.update())), signal);
    // A phone may end a hidden page without a `pagehide`.
    for (const type of ["pagehide", "visibilitychange"]) addEventListener(type, () => this.keeper?.flush(), { signal });
    this.frame.connect(signal);
  }

  /** An element that is only being moved is back before the microtask runs. */
  disconnect(): void {
    // At once, as the element that replaces this one may be about to read the same key.
    this.widget?.pauseClock();
    this.keeper?.flush();
    queueMicrotask(() => {
      if (this.host.isConnected || !this.connection) return;
      this.connection.abort();
      this.connection = undefined;
      this.isOnScreen = false;
      this.setTimers();
      this.widget?.park();
    });
  }

  attributeChanged(name: string, isSame: boolean): void {
    // Setting the same value again matters only where the reader may since have chosen another.
    const isSetup = ELEMENTS[this.tag].setup.some((setup) => setup === name);
    const isInEffect = isSetup
      ? this.setupFromAttributes === JSON.stringify(this.widget?.describe())
      : name === "record" || name === "persist";
    if (isSame && isInEffect) return;
    this.pending.add(name);
    this.update();
  }

  /** Draws once the current script has finished. */
  update(): void {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => {
      if (this.isDrawDue && this.host.isConnected) this.draw();
      this.isDrawDue = false;
    });
  }

  /** Draws everything, even a large change. */
  drawNow(): void {
    this.applyAttributes();
    this.pace.finish();
    this.draw();
  }

  private draw(): void {
    this.applyAttributes();
    this.isDrawDue = false;
    this.setTimers();
    // An empty frame gives the first part its width.
    if (this.pace.allows(0) || !this.frame.root.firstElementChild) this.frame.draw();
  }

  setTimers(): void {
    // Without timers, the search that the event waits for will not end.
    if (this.isChangeUntold && !this.isActive) this.settle(false);
    this.timers.keepOnly(this.widget && this.isActive ? this.widget.timers() : []);
  }

  ask<Answer>(question: (widget: Widget) => Answer): Answer {
    this.applyAttributes();
    if (!this.widget) throw this.errorFor({ code: "wasm-blocked" });
    return question(this.widget);
  }

  /** An action by a script. */
  command(action: (widget: Widget) => void): void {
    this.alerts.delete("action");
    this.widget?.dropRequests();
    const problem = this.ask((widget) => this.attempt(() => action(widget), false));
    if (problem) throw this.errorFor(problem);
  }

  /** An action by a timer or a job. It leaves standing an alert that the reader may not have read yet. */
  proceed(action: () => void): void {
    this.applyAttributes();
    this.attempt(action, true);
  }

  /** An action by the reader. */
  act(action: () => void): void {
    this.applyAttributes();
    this.alerts.delete("action");
    this.widget?.dropRequests();
    if (!this.attempt(action, true) || !this.frame.root.activeElement) return;
    // In a tall widget the alert can be far from the field that caused it.
    this.drawNow();
    if (this.alerts.has("action")) this.frame.root.querySelector(".alert")?.scrollIntoView({ block: "nearest" });
  }

  send(name: string, detail: unknown = null): void {
    if (name === "puzzle-move" && this.isStarting) return;
    this.outbox.push(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  setMode(mode: string): void {
    if (mode === this.mode) return;
    this.widget?.interrupt();
    this.mode = mode;
    this.unsolved = 0;
    this.pace.begin();
  }

  private errorFor(problem: Problem): Error {
    return puzzleError(problem, explain(problem, this.t.problems));
  }

  private attempt(action: () => void, isByReader: boolean): Problem | undefined {
    this.note = this.spoken = undefined;
    const since = performance.now();
    const problem = problemOf(action);
    if (problem) {
      // The reader knows a setting by its label, and a script by its name.
      const named = (t: Messages): Problem =>
        isByReader && "field" in problem ? { ...problem, field: labelOf(problem.field, t) } : problem;
      this.report("action", problem, (t) => explain(named(t), t.problems));
    }
    this.settle(!problem, since);
    return problem;
  }

  report(cause: string, { code }: Problem, text: Phrase): void {
    if (IN_PLAY.test(code)) this.note = { text, tone: "bad" };
    else this.alerts.set(cause, text);
    this.send("puzzle-error", { code, message: text(this.t) });
  }

  /** Brings the view, the store and the listeners up to date with the game, after work that began at `since`. */
  settle(isWorthKeeping: boolean, since: number = performance.now()): void {
    if (this.widget) {
      const misfit = this.widget.refresh();
      if (!misfit) this.alerts.delete("fit");
      else if (!this.alerts.has("fit"))
        this.report("fit", misfit, (t) => t.badAttribute("mode", this.mode, explain(misfit, t.problems)));
      if (isWorthKeeping) this.keeper?.changed(performance.now() - since > BUSY_MS);
      const { isSolved, serial } = this.widget;
      // A listener would ask for `state`, and so turn the search into one long task. Its end settles again.
      this.isChangeUntold = this.isActive && this.widget.isStatePending;
      if (!this.isChangeUntold) this.send("puzzle-change");
      if (isSolved && this.unsolved === serial) this.send("puzzle-solved", this.widget.snapshot());
      this.unsolved = isSolved ? 0 : serial;
    }
    this.update();
    for (const event of this.outbox.splice(0)) this.host.dispatchEvent(event);
  }

  private applyAttributes(): void {
    if (!this.pending.size) return;
    const changed = new Set(this.pending);
    this.pending.clear();
    try {
      startCore();
      this.widget ??= new this.widgetClass(this);
    } catch {
      this.report("engine", { code: "wasm-blocked" }, (t) => explain({ code: "wasm-blocked" }, t.problems));
    }
    if (this.widget) new AttributeChange(this, this.widget, changed).apply();
    const { isStarting } = this;
    this.isStarting = false;
    this.settle(!isStarting);
  }

  warn(trouble: Shell["trouble"]): void {
    this.trouble = trouble;
    this.update();
  }
}

function labelOf(field: string, t: Messages): string {
  return (t.fields as Settings)[kebab(field)] ?? field;
}
