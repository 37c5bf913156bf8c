/** The start of a file is enough to choose among these. */
export const SAMPLE_BYTES = 100_000;

/** Decoders to try in turn: UTF-16 with or without its mark, or else UTF-8, GB18030 and Windows-1252. The last never throws. */
export function decodersFor(bytes: Uint8Array): TextDecoder[] {
  const [first, second] = bytes;
  const zeros = (parity: number): number =>
    bytes.subarray(0, 4096).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((first === 0xff && second === 0xfe) || zeros(1) > 2 * zeros(0) + 1) return [new TextDecoder("utf-16le")];
  if ((first === 0xfe && second === 0xff) || zeros(0) > 2 * zeros(1) + 1) return [new TextDecoder("utf-16be")];
  const strict = isWestern(bytes) ? ["utf-8"] : ["utf-8", "gb18030"];
  return [...strict.map((encoding) => new TextDecoder(encoding, { fatal: true })), new TextDecoder("windows-1252")];
}

export function decodeText(bytes: Uint8Array): string {
  for (const decoder of decodersFor(bytes)) {
    try {
      return decoder.decode(bytes);
    } catch {
      // The next encoding may fit.
    }
  }
  return "";
}

/** Accented letters stand alone among ASCII, and may still be valid GB18030. Chinese characters come as two high bytes. */
function isWestern(bytes: Uint8Array): boolean {
  const isHigh = (at: number): boolean => (bytes[at] ?? 0) > 0x7f;
  const isDigit = (at: number): boolean => (bytes[at] ?? 0) >> 4 === 3;
  let balance = 0;
  for (let at = 0; at < Math.min(bytes.length, SAMPLE_BYTES); at++) {
    if (isHigh(at)) balance += isHigh(at - 1) || isHigh(at + 1) || isDigit(at + 1) ? -1 : 1;
  }
  return balance > 0;
}
