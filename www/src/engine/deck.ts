import { memoryReadDeck } from "./core";

export interface DeckReading {
  pairs: [string, string][];
  /** Titles and headers that were left out. */
  skipped: string[];
}

export function readDeck(text: unknown): DeckReading {
  const [joined, skipped] = memoryReadDeck(text);
  const texts = joined.split("\0");
  const pairAt = (_: unknown, at: number): [string, string] => texts.slice(2 * at, 2 * at + 2) as [string, string];
  return { pairs: Array.from({ length: texts.length >> 1 }, pairAt), skipped };
}
