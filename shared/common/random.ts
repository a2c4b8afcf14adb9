/** Hashes two whole numbers into a 32-bit one that looks unrelated to both. */
export function mix(one: number, other: number): number {
  let bits = (Math.imul(one, 0x9e3779b1) + other) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The `draw`th number, from 0 up to 1, of the stream `seed`. A stream needs no state of its own. */
export function chance(seed: number, draw: number): number {
  return mix(mix(seed, 0x5bd1e995), draw) / 2 ** 32;
}
