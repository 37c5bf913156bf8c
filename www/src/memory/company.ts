import type { TemplateResult } from "lit-html";
import type { Player } from "../engine/core";
import { entries, select } from "../widget/controls";
import type { Settings } from "../widget/settings";
import type { MemoryWidget } from "./widget";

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

type Company = keyof ReturnType<typeof companies>;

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
