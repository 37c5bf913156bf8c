import { html, type TemplateResult } from "lit-html";
import type { Player } from "../engine/core";
import { checkbox, entries, field, select, stepper } from "../widget/controls";
import { range } from "../widget/draw";
import { settingsPanel } from "../widget/parts";
import { MAX_PAIRS, type MemoryWidget } from "./widget";

export function gameSettings(widget: MemoryWidget): unknown {
  const { t, shell, view, faces } = widget;
  const { pairs, players, dealer, passing } = view.setup;
  const settings = widget.describe();
  const set = (name: string) => (value: string | undefined) => shell.act(() => widget.configure({ [name]: value }));
  const optional = (name: "capacity" | "half-life" | "time-limit" | "seed"): TemplateResult =>
    field(t.fields[name], settings[name], set(name), { isText: name === "seed", size: 9, hint: "–" });
  const seat = (seat: number): TemplateResult => {
    const choose = (player: Player | ""): void =>
      set("players")(
        range(4)
          .map((at) => (at === seat ? player : players[at]))
          .filter(Boolean)
          .join(),
      );
    return select<Player | "">(
      t.memory.seat(seat),
      [...(seat ? [["", t.memory.nobody] as ["", string]] : []), ...entries(t.memory.players)],
      players[seat] ?? "",
      choose,
    );
  };
  return settingsPanel(
    shell,
    stepper(t.fields.pairs, t.lessMore, pairs, [2, Math.min(MAX_PAIRS, faces.deck.length || MAX_PAIRS)], set("pairs")),
    range(Math.min(4, players.length + 1)).map(seat),
    players.includes("forgetful") ? html`${optional("capacity")}${optional("half-life")}` : "",
    optional("time-limit"),
    select(t.fields.dealer, entries(t.memory.dealers), dealer, set("dealer")),
    optional("seed"),
    players.length > 1 ? checkbox(t.memory.passing, passing, (isOn) => set("passing")(`${isOn}`)) : "",
    players.some((player) => player !== "human") && widget.hasPeople ? widget.playback.speedField() : "",
    html`<p class="muted">${t.memory.playersNote}</p>`,
  );
}
