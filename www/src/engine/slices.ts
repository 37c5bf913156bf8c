/** Long work on the main thread lets the page run after about this long. */
export const SLICE_MS = 8;
const PART_LENGTH = 200_000;

export const nextTask = (): Promise<void> => new Promise((resume) => setTimeout(resume));

/** Writes a long text a slice at a time. Each part of the result is short enough to be copied in one task. */
export async function inSlices(pieces: Iterable<string>): Promise<string[]> {
  const parts: string[] = [];
  let [text, rested] = ["", performance.now()];
  for (const piece of pieces) {
    text += piece;
    if (text.length > PART_LENGTH) {
      parts.push(text);
      text = "";
    }
    if (performance.now() - rested < SLICE_MS) continue;
    await nextTask();
    rested = performance.now();
  }
  return [...parts, text];
}
