/** A text file as UTF-8, UTF-16 with or without its mark, GB18030, or failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const zeros = (parity: number): number =>
    bytes.subarray(0, 4096).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if ((first === 0xff && second === 0xfe) || zeros(1) > 2 * zeros(0) + 1)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || zeros(0) > 2 * zeros(1) + 1)
    return new TextDecoder("utf-16be").decode(bytes);
  const strictly = (encoding: string): string | undefined => {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      return undefined;
    }
  };
  return (
    strictly("utf-8") ??
    (isWestern(bytes) ? undefined : strictly("gb18030")) ??
    new TextDecoder("windows-1252").decode(bytes)
  );
}

/** Accented letters stand alone among ASCII, and may still be valid GB18030. Chinese characters come as two high bytes. */
function isWestern(bytes: Uint8Array): boolean {
  const isHigh = (at: number): boolean => (bytes[at] ?? 0) > 0x7f;
  const isDigit = (at: number): boolean => (bytes[at] ?? 0) >> 4 === 3;
  let balance = 0;
  for (let at = 0; at < Math.min(bytes.length, 100_000); at++) {
    if (isHigh(at)) balance += isHigh(at - 1) || isHigh(at + 1) || isDigit(at + 1) ? -1 : 1;
  }
  return balance > 0;
}
