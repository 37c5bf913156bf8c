import type { Shell } from "../widget/shell";
import { Store } from "../widget/store";

export interface Best {
  turns: number;
  milliseconds: number;
}

type ByPairs = Record<number, Best>;

const isBests = (bests: ByPairs): boolean =>
  Object.values(bests).every((best) => best.turns > 0 && best.milliseconds >= 0);

/** Personal bests by number of pairs: under the `persist` key if there is one, and else for this visit. */
export class Bests {
  private bests: ByPairs = {};
  private key: string | null = null;
  private store: Store<ByPairs> | undefined;

  constructor(private readonly shell: Shell) {}

  of(pairs: number): Best | undefined {
    const key = this.shell.host.getAttribute("persist");
    if (key !== this.key) {
      this.key = key;
      this.store = key ? new Store(`memory-bests:${key}`, isBests, (trouble) => this.shell.warn(trouble)) : undefined;
      this.bests = this.store?.read() ?? {};
    }
    return this.bests[pairs];
  }

  /** Returns whether an earlier best was beaten. */
  enter(pairs: number, { turns, milliseconds }: Best): boolean {
    this.bests = { ...this.bests, ...this.store?.readIfChanged() };
    const before = this.of(pairs) ?? { turns, milliseconds };
    this.bests[pairs] = {
      turns: Math.min(turns, before.turns),
      milliseconds: Math.min(milliseconds, before.milliseconds),
    };
    this.store?.write(this.bests);
    return turns < before.turns || milliseconds < before.milliseconds;
  }
}
