import { Store, type StoreTrouble } from "./store";

const QUIET_MS = 400;

interface Kept {
  /** The setup attributes that the game was played under. */
  attributes: string;
  record: string;
  /** A game that another tab, a link or new attributes displaced. */
  earlier?: string;
}

/** Keeps a widget's game under its `persist` key. */
export class Keeper {
  earlier: string | undefined;
  private readonly store: Store<Kept>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDirty = false;

  constructor(
    name: string,
    private readonly current: () => Omit<Kept, "earlier">,
    isRecord: (record: string) => boolean,
    private readonly report: (trouble: StoreTrouble | "displaced") => void,
  ) {
    this.store = new Store(name, ({ record, earlier = "" }) => typeof earlier === "string" && isRecord(record), report);
  }

  /** The stored game, if it belongs with these attributes and no other game is being opened. */
  resume(attributes: string, opening: string | undefined): string | undefined {
    const kept = this.store.read();
    if (kept?.earlier !== undefined) this.displace(kept.earlier);
    if (!kept || (kept.attributes === attributes && (opening ?? kept.record) === kept.record)) return kept?.record;
    this.displace(kept.record);
    return undefined;
  }

  displace(record: string): void {
    this.earlier = record;
    this.report("displaced");
  }

  /** Writes at once, then at most a few times a second: a record with pictures is large. */
  changed(): void {
    this.isDirty = true;
    if (this.timer !== undefined) return;
    this.flush();
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.isDirty) this.changed();
    }, QUIET_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isDirty) return;
    this.isDirty = false;
    const current = this.current();
    const other = this.store.readIfChanged()?.record;
    if (other !== undefined && other !== current.record) this.displace(other);
    this.store.write({ ...current, earlier: this.earlier });
  }
}
