import { explain, type Problem, problemOf } from "../engine/problem";
import { attributesOf, CONTROLS, ELEMENTS, THEMES } from "./attributes";
import { Keeper } from "./keeper";
import { choiceIn, excerpt, kebab, type Settings, wholeIn } from "./settings";
import type { Shell } from "./shell";
import type { Widget } from "./widget";

/** Attributes that changed together. A bad one gets an alert that names it, and changes nothing. */
export class AttributeChange {
  private readonly settings: Settings;
  /** The game that was in play before. */
  private readonly serial: number;

  constructor(
    private readonly shell: Shell,
    private readonly widget: Widget,
    private readonly changed: Set<string>,
  ) {
    this.settings = Object.fromEntries(
      attributesOf(shell.tag).map((name) => [name, shell.host.getAttribute(name) ?? undefined]),
    );
    this.serial = widget.serial;
  }

  /** Each source of a game overrides the one before: the setup, `record`, and the stored game. `step` comes last. */
  apply(): void {
    const { shell, widget, changed } = this;
    this.applyAppearance();
    // The game so far belongs under the old key.
    if (changed.has("persist")) shell.keeper?.flush();
    const isNewSetup = this.applySetup();
    const opened = this.openRecord();
    if (isNewSetup) shell.setupFromAttributes = JSON.stringify(widget.describe());
    const isResumed = this.resume(opened);
    if (this.isNewGame || changed.has("mode")) {
      shell.note = undefined;
      shell.alerts.delete("action");
    }
    widget.refresh();
    // `step` also holds for a new game, and for a mode that keeps its own place.
    if (isNewSetup || (changed.has("mode") && !widget.snapshot().step)) changed.add("step");
    this.whenChanged(["step"], () => {
      if (this.settings.step !== undefined && !isResumed) widget.goTo(wholeIn(this.settings, "step"));
    });
  }

  private get isNewGame(): boolean {
    return this.widget.serial !== this.serial;
  }

  private whenChanged(names: readonly string[], action: () => void): void {
    const { shell, settings } = this;
    const [cause = ""] = names;
    if (!names.some((name) => this.changed.has(name))) return;
    shell.alerts.delete(cause);
    const problem = problemOf(action);
    if (!problem) return;
    const name = culprit(problem, names, settings);
    const named = "field" in problem ? { ...problem, field: name } : problem;
    shell.report(cause, problem, (t) => {
      const [value, reason] = [excerpt(settings[name] ?? ""), explain(named, t.problems)];
      return name === "record" ? t.badRecord(value, reason) : t.badAttribute(name, value, reason);
    });
  }

  private applyAppearance(): void {
    const { shell, settings } = this;
    this.whenChanged(["mode"], () => shell.setMode(choiceIn(settings, "mode", ELEMENTS[shell.tag].modes)));
    this.whenChanged(["theme"], () => {
      shell.theme = choiceIn(settings, "theme", THEMES);
    });
    this.whenChanged(["controls"], () => {
      shell.controls = choiceIn(settings, "controls", CONTROLS);
    });
  }

  /** Returns whether it started a game. A widget that has none yet falls back on the default. */
  private applySetup(): boolean {
    const { shell, widget, settings } = this;
    const { setup, view } = ELEMENTS[shell.tag];
    this.whenChanged(setup, () => widget.start(settings));
    if (!widget.serial) widget.start({});
    this.whenChanged(view, () => widget.adjust(settings));
    return this.isNewGame;
  }

  /** Returns the record, if it was opened. */
  private openRecord(): string | undefined {
    const { shell, widget } = this;
    const { record } = this.settings;
    let opened: string | undefined;
    this.whenChanged(["record"], () => {
      if (record === undefined) return;
      const before = this.isNewGame ? record : widget.save();
      widget.load(record);
      opened = record;
      if (before !== record && shell.keeper?.hasGame) shell.keeper.displace(before);
    });
    return opened;
  }

  /** Returns whether a stored game took over. */
  private resume(opened: string | undefined): boolean {
    const { shell, widget, settings } = this;
    if (this.changed.has("persist"))
      shell.keeper = settings.persist ? keeperFor(shell, widget, settings.persist) : undefined;
    const { keeper } = shell;
    if (!keeper) return false;
    keeper.origin = {
      attributes: JSON.stringify(ELEMENTS[shell.tag].setup.map((name) => settings[name])),
      opened: settings.record?.slice(-12),
    };
    if (!this.changed.has("persist")) return false;
    const stored = keeper.resume(opened);
    if (stored !== undefined) widget.load(stored);
    if (opened !== undefined) keeper.changed();
    return stored !== undefined;
  }
}

function keeperFor(shell: Shell, widget: Widget, key: string): Keeper {
  return new Keeper(
    `${shell.tag}:${key}`,
    () => widget.save(),
    (record) => !problemOf(() => widget.restore(record).free()),
    (trouble) => shell.warn(trouble),
  );
}

/** The attribute among `names` that a problem is about. */
function culprit(problem: Problem, names: readonly string[], settings: Settings): string {
  const hint = "field" in problem ? kebab(problem.field) : problem.code;
  const given = names.filter((name) => settings[name] !== undefined);
  const isDeck = hint === "not-text";
  return (
    names.find((name) => name === (isDeck ? "deck" : hint)) ??
    given.find((name) => hint.startsWith(name)) ??
    given[0] ??
    hint
  );
}
