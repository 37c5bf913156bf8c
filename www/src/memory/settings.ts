import { html, type TemplateResult } from "lit-html";
import type { Player } from "../engine/core";
import { checkbox, entries, field, select, stepper } from "../widget/controls";
import { range } from "../widget/draw";
import { settingsPanel } from "../widget/parts";
import type { Settings } from "../widget/settings";
import { MAX_PAIRS, type MemoryWidget } from "./widget";

const SECONDS_A_PAIR = 8;
const PLAIN: Settings = { players: "human", capacity: undefined, "half-life": undefined, "time-limit": undefined };

/** The plain choices of company. Capacities 2, 3 (the default) and 4 make good levels. */
function companies(pairs: number) {
  return {
    alone: {},
    clock: { "time-limit": `${SECONDS_A_PAIR * pairs}` },
    easy: { players: "human,forgetful", capacity: "2" },
    medium: { players: "human,forgetful" },
    hard: { players: "human,forgetful", capacity: "4" },
    expert: { players: "human,greedy" },
    perfect: { players: "human,optimal" },
    friend: { players: "human,human" },
    watch: { players: "greedy" },
    duel: { players: "optimal,greedy" },
  } satisfies Record<string, Settings>;
}

export type Company = keyof ReturnType<typeof companies>;

export function companySelect(widget: MemoryWidget): TemplateResult {
  const { t, shell, view } = widget;
  const [presets, settings] = [companies(view.setup.pairs), widget.describe()];
  const matches = ([company]: [Company, string]): boolean =>
    entries({ ...PLAIN, ...presets[company] } as Record<string, string>).every(
      ([name, value]) => settings[name] === value,
    );
  const choices = entries(t.memory.companies);
  const current = choices.find(matches)?.[0];
  const choose = (company: Company | ""): void =>
    shell.act(() => company && widget.configure({ ...PLAIN, ...presets[company] }));
  return select<Company | "">(
    t.memory.company,
    current ? choices : [...choices, ["", t.memory.custom]],
    current ?? "",
    choose,
  );
}

export function seatName({ t, view }: MemoryWidget, seat: number): string {
  const { players } = view.setup;
  const player = players[seat] ?? "human";
  const isOnlyOne = (kind: (other: Player) => boolean): boolean => players.filter(kind).length === 1;
  if (player === "human") return isOnlyOne((other) => other === "human") ? t.memory.you : t.memory.seat(seat);
  if (players.length === 2 && players.includes("human")) return t.memory.computer;
  return `${t.memory.players[player]}${isOnlyOne((other) => other === player) ? "" : ` ${seat + 1}`}`;
}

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
