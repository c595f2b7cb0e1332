// The vocabulary as a hash table of numbers, which `npm run train` fills and a check reads as it is.
// A term's key is its stems combined. The beginnings of a term have slots too, so a search knows when to stop.

export const SLOT_COUNT = 2 ** 14;
/** A slot's low bits: which meaning the term has, counted from 1. 0 for a mere beginning. */
export const MEANING = 2 ** 10 - 1;
/** A longer term begins with this one. */
export const GOES_ON = 2 ** 10;
const VALUE = MEANING | GOES_ON;

/** A slot's high bits, which tell the key from others that land near it. */
export function fingerprintOf(key: number): number {
  return (key << 1) & ~VALUE;
}

/** Where the key is, or the empty slot where it would go. */
export function slotOf(slots: Int32Array, key: number): number {
  const fingerprint = fingerprintOf(key);
  let slot = key & (SLOT_COUNT - 1);
  while (slots[slot] !== 0 && ((slots[slot] as number) & ~VALUE) !== fingerprint) slot = (slot + 1) & (SLOT_COUNT - 1);
  return slot;
}
