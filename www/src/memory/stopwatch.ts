/** Time on the reader's clock that the game's record does not hold yet. */
export class Stopwatch {
  private since: number | undefined;

  get isRunning(): boolean {
    return this.since !== undefined;
  }

  get milliseconds(): number {
    return this.since === undefined ? 0 : Math.round(performance.now() - this.since);
  }

  start(): void {
    this.since ??= performance.now();
  }

  /** Stops, and returns the time since it started. */
  take(): number {
    const { milliseconds } = this;
    this.since = undefined;
    return milliseconds;
  }
}
