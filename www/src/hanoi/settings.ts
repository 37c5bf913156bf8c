import { html, type TemplateResult } from "lit-html";
import { hanoiScramble } from "../engine/core";
import { button, entries, field, select, stepper } from "../widget/controls";
import type { Settings } from "../widget/settings";
import type { HanoiWidget } from "./widget";

export function diskStepper(widget: HanoiWidget, most = 64): TemplateResult {
  const { t, shell, view } = widget;
  return stepper(t.fields.disks, t.lessMore, view.setup.start.length, [1, most], (disks) =>
    shell.act(() => widget.configureTower({ disks })),
  );
}

export function setupFields(widget: HanoiWidget, hasMorePegs = true): TemplateResult {
  const { t, shell } = widget;
  const { start, goal, pegs, rule } = widget.view.setup;
  const change = (changes: Settings): void => shell.act(() => widget.configure(changes));
  // Typing a position of another length changes the size of the puzzle.
  const place = (name: string, other: string) => (text: string | undefined) =>
    change(
      text && text.trim().length !== start.length
        ? { [name]: text, [other]: undefined, disks: undefined }
        : { [name]: text },
    );
  const scramble = (): void => {
    const { start, goal } = hanoiScramble({ disks: widget.position.length, pegs, rule });
    change({ start, goal });
  };
  const setPegs = (count: string): void => shell.act(() => widget.configureTower({ pegs: count, rule: "classic" }));
  const setRule = (chosen: string): void =>
    shell.act(() =>
      pegs > 3 ? widget.configureTower({ rule: chosen, pegs: "3" }) : widget.configure({ rule: chosen }),
    );
  return html`${hasMorePegs ? stepper(t.fields.pegs, t.lessMore, pegs, [3, 8], setPegs) : ""}
    ${select(t.fields.rule, entries(t.hanoi.rules), rule, setRule)}
    ${field(t.fields.start, start, place("start", "goal"), { isText: true, size: 8 })}
    ${field(t.fields.goal, goal, place("goal", "start"), { isText: true, size: 8 })}
    ${button(t.hanoi.scramble, scramble, { icon: "dice" })}`;
}
