import { explain, type Problem, problemOf } from "../engine/problem";
import { attributesOf, CONTROLS, ELEMENTS, THEMES } from "./attributes";
import { Keeper } from "./keeper";
import { choiceIn, excerpt, kebab, type Settings, wholeIn } from "./settings";
import type { Shell } from "./shell";
import type { Widget } from "./widget";

/** Applies the changed attributes together. A bad one gets an alert that names it, and changes nothing. */
export function applyAttributes(shell: Shell, widget: Widget, changed: Set<string>): void {
  const { modes, setup, view } = ELEMENTS[shell.tag];
  const settings: Settings = Object.fromEntries(
    attributesOf(shell.tag).map((name) => [name, shell.host.getAttribute(name) ?? undefined]),
  );
  const apply = (names: readonly string[], action: () => void): void => {
    const [cause = ""] = names;
    if (!names.some((name) => changed.has(name))) return;
    shell.alerts.delete(cause);
    const problem = problemOf(action);
    if (!problem) return;
    const name = culprit(problem, names, settings);
    const named = "field" in problem ? { ...problem, field: name } : problem;
    shell.report(cause, problem, (t) => {
      const [value, reason] = [excerpt(settings[name] ?? ""), explain(named, t.problems)];
      return name === "record" ? t.badRecord(value, reason) : t.badAttribute(name, value, reason);
    });
  };

  apply(["mode"], () => shell.setMode(choiceIn(settings, "mode", modes)));
  apply(["theme"], () => {
    shell.theme = choiceIn(settings, "theme", THEMES);
  });
  apply(["controls"], () => {
    shell.controls = choiceIn(settings, "controls", CONTROLS);
  });
  if (changed.has("persist")) shell.keeper?.flush();
  const serial = widget.serial;
  apply(setup, () => widget.start(settings));
  if (!widget.serial) widget.start({});
  const isNewSetup = widget.serial !== serial;
  apply(view, () => widget.adjust(settings));
  let opened: string | undefined;
  apply(["record"], () => {
    if (settings.record === undefined) return;
    const before = widget.serial === serial ? widget.save() : settings.record;
    widget.load(settings.record);
    opened = settings.record;
    if (before !== opened && shell.keeper?.hasGame) shell.keeper.displace(before);
  });
  let resumed: string | undefined;
  if (changed.has("persist")) shell.keeper = settings.persist ? keeperFor(shell, widget, settings.persist) : undefined;
  if (shell.keeper)
    shell.keeper.origin = {
      attributes: JSON.stringify(setup.map((name) => settings[name])),
      opened: settings.record?.slice(-12),
    };
  if (isNewSetup) shell.setupFromAttributes = JSON.stringify(widget.describe());
  apply(["persist"], () => {
    resumed = shell.keeper?.resume(opened);
    if (resumed !== undefined) widget.load(resumed);
    if (opened !== undefined) shell.keeper?.changed();
  });
  if (widget.serial !== serial || changed.has("mode")) {
    shell.note = undefined;
    shell.alerts.delete("action");
  }
  widget.refresh();
  // `step` also holds for a new game, and for a mode that keeps its own place.
  if (isNewSetup || (changed.has("mode") && !widget.snapshot().step)) changed.add("step");
  apply(["step"], () => {
    if (settings.step !== undefined && resumed === undefined) widget.goTo(wholeIn(settings, "step"));
  });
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
