const STATES = 12;
const LENGTH_SIZE = 2 + 8 + 8 + 256;

// Where each group of probabilities starts.
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + STATES;
const IS_OLDER = IS_REPEAT + STATES;
const IS_LONG = IS_OLDER + 3 * STATES;
const SLOTS = IS_LONG + STATES;
const NEAR = SLOTS + 4 * 64;
const ALIGN = NEAR + 128;
const MATCH_LENGTH = ALIGN + 16;
const REPEAT_LENGTH = MATCH_LENGTH + LENGTH_SIZE;
const LITERALS = REPEAT_LENGTH + LENGTH_SIZE;

/**
 * Unpacks raw LZMA with lc = 3, lp = 0 and pb = 0, and trusts its input. It is under 1 KB and saves 25 KB
 * beside gzip; the general decoders on npm are several times its size.
 */
export function unpack(input: string, length: number): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(length);
  const odds = new Uint16Array(LITERALS + 8 * 0x300).fill(1024);
  // Unsigned 32-bit values would be boxed on the heap as plain variables.
  const coder = new Uint32Array([0xffffffff, 0]) as Uint32Array & { 0: number; 1: number };
  let read = 1;
  while (read < 5) coder[1] = (coder[1] << 8) | input.charCodeAt(read++);

  const refill = (): void => {
    if (coder[0] >>> 24) return;
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | input.charCodeAt(read++);
  };
  const bit = (at: number): number => {
    const zero = odds[at] as number;
    const bound = (coder[0] >>> 11) * zero;
    const value = coder[1] < bound ? 0 : 1;
    odds[at] = value ? zero - (zero >> 5) : zero + ((2048 - zero) >> 5);
    coder[0] = value ? coder[0] - bound : bound;
    if (value) coder[1] -= bound;
    refill();
    return value;
  };
  const tree = (at: number, bits: number, reversed = false): number => {
    let node = 1;
    let mirror = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(at + node);
      mirror |= (node & 1) << place;
    }
    return reversed ? mirror : node - (1 << bits);
  };
  const count = (at: number): number =>
    bit(at) ? (bit(at + 1) ? 16 + tree(at + 18, 8) : 8 + tree(at + 10, 3)) : tree(at + 2, 3);
  const distance = (slot: number): number => {
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << bits;
    if (slot < 14) return base + tree(NEAR + base - slot, bits, true);
    let high = 0;
    for (; bits > 4; bits--) {
      coder[0] >>>= 1;
      high = 2 * high + (coder[1] < coder[0] ? 0 : 1);
      if (high & 1) coder[1] -= coder[0];
      refill();
    }
    return base + (high << 4) + tree(ALIGN, 4, true);
  };

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0, back = 0; at < length; ) {
    if (!bit(IS_MATCH + state)) {
      const table = LITERALS + 0x300 * ((output[at - 1] ?? 0) >> 5);
      let node = 1;
      for (let guess = output[at - back - 1] ?? 0, agrees = state >= 7; node < 256; guess <<= 1) {
        const guessed = (guess >> 7) & 1;
        node = 2 * node + bit(table + node + (agrees ? (1 + guessed) << 8 : 0));
        agrees &&= guessed === (node & 1);
      }
      output[at++] = node;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let age = 3;
    let run = 1;
    if (bit(IS_REPEAT + state)) {
      for (age = 0; age < 3 && bit(IS_OLDER + age * STATES + state); ) age++;
      if (age || bit(IS_LONG + state)) run = 2 + count(REPEAT_LENGTH);
      back = recent[age] as number;
      state = state >= 7 ? 11 : run > 1 ? 8 : 9;
    } else {
      run = 2 + count(MATCH_LENGTH);
      back = distance(tree(SLOTS + 64 * Math.min(run - 2, 3), 6));
      state = state >= 7 ? 10 : 7;
    }
    for (; age > 0; age--) recent[age] = recent[age - 1] as number;
    recent[0] = back;
    for (; run > 0; run--, at++) output[at] = output[at - back - 1] as number;
  }
  return output;
}
