export type Count = number | bigint;

/** Both languages group digits alike. `toLocaleString` would cost tens of milliseconds on its first call. */
export const grouped = (count: Count): string => `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: Count, noun: string): string =>
  `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

export function percent(share: number): string {
  if (share > 0 && share < 0.0001) return "<0.01%";
  return `${Number((100 * share).toFixed(share < 0.01 || share > 0.99 ? 2 : 1))}%`;
}

export const clock = (seconds: number): string => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** A time in its largest whole unit: an index into second, minute, hour, day, year. */
export function roughly(seconds: bigint): [count: bigint, unit: number] {
  const units = [1n, 60n, 3600n, 86_400n, 31_557_600n];
  const unit = Math.max(
    0,
    units.findLastIndex((length) => seconds >= 2n * length),
  );
  const length = units[unit] ?? 1n;
  return [(seconds + length / 2n) / length, unit];
}
