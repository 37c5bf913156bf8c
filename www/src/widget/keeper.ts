import { Store, type StoreTrouble } from "./store";

const QUIET_MS = 400;
/** A longer record, as with pictures, is too slow to write at once. */
const QUICK_LENGTH = 20_000;

interface Kept {
  /** The setup attributes that the game was played under. */
  attributes: string;
  record: string;
  /** The end of the `record` attribute that the game began from, which holds its checksum. */
  opened?: string;
  /** A game that another tab, a link or new attributes displaced. */
  earlier?: string;
}

/** Keeps a widget's game under its `persist` key. */
export class Keeper {
  earlier: string | undefined;
  origin: Pick<Kept, "attributes" | "opened"> = { attributes: "" };
  hasGame = false;
  private readonly store: Store<Kept>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDirty = false;
  private unwritten: string | undefined;
  private lastLength = 0;

  constructor(
    name: string,
    private readonly current: () => string,
    isRecord: (record: string) => boolean,
    private readonly report: (trouble: StoreTrouble | "displaced") => void,
  ) {
    this.store = new Store(name, ({ record, earlier = "" }) => typeof earlier === "string" && isRecord(record), report);
  }

  /** The stored game, if it grew from the same attributes and no other game is being opened. */
  resume(opening: string | undefined): string | undefined {
    const kept = this.store.read();
    if (!kept) return undefined;
    this.hasGame = true;
    const isSameStart = opening === undefined || opening === kept.record || this.origin.opened === kept.opened;
    const belongs = kept.attributes === this.origin.attributes && isSameStart;
    const earlier = belongs ? kept.earlier : kept.record;
    if (earlier !== undefined) this.displace(earlier);
    return belongs ? kept.record : undefined;
  }

  displace(record: string): void {
    this.earlier = record;
    this.report("displaced");
  }

  /** Writes at once, or in the next task if this one `isBusy`, and then at most a few times a second. */
  changed(isBusy = false): void {
    this.isDirty = true;
    this.unwritten = undefined;
    if (this.timer !== undefined) return;
    const isQuick = this.lastLength < QUICK_LENGTH;
    if (isQuick && !isBusy) this.flush();
    this.timer = setTimeout(() => this.flushInTwoTasks(), isQuick && isBusy ? 0 : QUIET_MS);
  }

  private flushInTwoTasks(): void {
    if (this.isDirty) this.unwritten = this.current();
    this.timer = setTimeout(() => this.flush());
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isDirty) return;
    const record = this.unwritten ?? this.current();
    [this.isDirty, this.unwritten, this.lastLength] = [false, undefined, record.length];
    const other = this.store.readIfChanged()?.record;
    if (other !== undefined && other !== record) this.displace(other);
    this.hasGame = true;
    this.store.write({ ...this.origin, record, earlier: this.earlier });
  }
}
