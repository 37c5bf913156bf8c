import optima from "built:optima";
import type { SiteMessages } from "./messages";
import type { AnyElement, Attributes } from "./puzzles";

type State = AnyElement["state"];

const slowest = ({ digits, base }: Attributes): { most: number; start: string } =>
  optima.steps[`${digits} ${base}`] ?? { most: 0, start: "" };

/** A hunt for the slowest number starts from one that takes no steps at all. */
export const startingNumber = (attributes: Attributes): string | undefined => slowest(attributes).start || undefined;

/** The marks for two stars and for three. Three is always the true optimum. */
function marks(state: State, attributes: Attributes): [two: number, three: number] {
  if ("rows" in state) return [Math.ceil(0.7 * slowest(attributes).most), slowest(attributes).most];
  const best = "par" in state ? Number(state.par) : (optima.turns[state.cards.length / 2] ?? 0);
  return [Math.floor(1.5 * best), best];
}

export function starsFor(state: State, attributes: Attributes): number {
  const [two, three] = marks(state, attributes);
  if ("rows" in state)
    return /^0+$/.test(state.cycle[0] ?? "") ? 0 : [1, two, three].filter((mark) => state.steps >= mark).length;
  const used = "par" in state ? Number(state.step) : state.turns;
  return state.assisted ? 1 : 1 + [two, three].filter((mark) => used <= mark).length;
}

export function taskFor(t: SiteMessages, state: State, attributes: Attributes): string {
  const [two, three] = marks(state, attributes);
  return ("rows" in state ? t.tasks.kaprekar : "par" in state ? t.tasks.hanoi : t.tasks.memory)(two, three);
}
