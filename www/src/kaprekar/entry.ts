import { html, type TemplateResult } from "lit-html";
import { freshSeed } from "../engine/core";
import { button, entries, select, stepper } from "../widget/controls";
import { settingsPanel } from "../widget/parts";
import type { Settings } from "../widget/settings";
import type { KaprekarWidget } from "./widget";

export function drawNumber(widget: KaprekarWidget, changes: Settings = {}): void {
  widget.configure({ number: undefined, seed: freshSeed(), ...changes });
}

/** Enter must not go on to press whichever button has the focus next. */
export const onEnter =
  (action: (event: Event) => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    action(event);
  };

/** A one-line form. `submit` returns the number as it was read, or nothing if it was refused. */
export function digitsForm(
  label: string,
  value: string,
  base: number,
  action: string,
  submit: (text: string) => string | undefined,
  extra: unknown = "",
): TemplateResult {
  const send = ({ currentTarget }: Event): void => {
    const input = (currentTarget as Element).closest(".entry")?.querySelector("input");
    if (input) input.value = submit(input.value) ?? input.value;
  };
  // Not a <form>: a sandboxed frame may not submit one.
  return html`<div class="row entry tools">
    <input aria-label=${label} .value=${value} inputmode=${base > 10 ? "text" : "numeric"} enterkeyhint="go" autocomplete="off" autocapitalize="off" spellcheck="false"
      @keydown=${onEnter(send)} />
    <button type="button" class="button primary" @click=${send}>${action}</button>${extra}
  </div>`;
}

/** `started` runs once a new number has been taken. */
export function numberEntry(widget: KaprekarWidget, started: () => void = () => {}): TemplateResult {
  const { t, shell, view } = widget;
  const take = (change: () => void): string | undefined => {
    const { serial } = widget;
    shell.act(() => {
      change();
      started();
    });
    return widget.serial === serial ? undefined : widget.view.number;
  };
  const random = button(t.random, () => take(() => drawNumber(widget)), { icon: "dice", isBare: true });
  // An author's `digits` pads what the reader types.
  const submit = (number: string): string | undefined =>
    take(() => widget.configure({ number, digits: shell.host.getAttribute("digits") ?? undefined }));
  return html`${digitsForm(t.fields.number, view.number, view.base, t.kaprekar.go, submit, random)}
    <p class="muted centred">${t.kaprekar.length(view)}</p>`;
}

export function sizeFields(
  widget: KaprekarWidget,
  mostDigits: number,
  change: (changes: Settings) => void,
): TemplateResult {
  const { t, view } = widget;
  return html`${stepper(t.fields.digits, t.lessMore, view.number.length, [2, mostDigits], (digits) => change({ digits }))}
    ${stepper(t.fields.base, t.lessMore, view.base, [2, 36], (base) => change({ base }))}`;
}

export function numberSettings(widget: KaprekarWidget): unknown {
  const { t, shell, view } = widget;
  return settingsPanel(
    shell,
    sizeFields(widget, 1000, (changes) => shell.act(() => drawNumber(widget, changes))),
    select(t.fields.zeros, entries(t.kaprekar.zeros), view.zeros, (zeros) =>
      shell.act(() => widget.configure({ zeros })),
    ),
  );
}
