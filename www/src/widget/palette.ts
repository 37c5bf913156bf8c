const NAMES = ["ink", "muted", "line", "surface", "board", "accent", "warning", "peg", "card"] as const;

export type Palette = Record<(typeof NAMES)[number], string> & { isDark: boolean; font: string };

/** Resolves the theme through a real element, so that authors can use any CSS colour. */
export function readPalette(root: ShadowRoot, isDark: boolean): Palette {
  const probe = root.querySelector(".probe") as HTMLElement;
  const style = getComputedStyle(probe);
  const colours = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, style.color];
  });
  return { ...Object.fromEntries(colours), isDark, font: style.fontFamily };
}

const SERIES_HUES = [190, 28, 275, 130, 345, 215, 55, 310];

/** For the series of a chart and the cycles of a map. */
export function seriesColour(index: number, isDark: boolean): string {
  const lap = Math.floor(index / SERIES_HUES.length) % 3;
  return `hsl(${(SERIES_HUES[index % SERIES_HUES.length] ?? 0) + 12 * lap} 62% ${(isDark ? 64 : 40) + (isDark ? -10 : 10) * lap}%)`;
}
