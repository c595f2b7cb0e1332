import { combine } from './hash';
import type { Sense } from './lexicon';
import { type Cue, type Reading, STANCE } from './reading';
import type { Word } from './words';

const KIND = {
  word: 1,
  wordPair: 2,
  cue: 3,
  cuePair: 4,
  sequence: 5,
  count: 7,
  opening: 8,
  length: 9,
  before: 11,
  after: 23,
};
/** Cues further apart than this many words have little to do with each other. */
const PAIR_REACH = 14;
const UNPAIRED = new Set<Sense['name']>(['article', 'be', 'other', 'name', 'capitals']);
const MAX_COUNT = 5;
/** No classifier has more weights, so features that differ only in higher bits are one. */
const MAX_SLOTS = 2 ** 16;
const taken = new Uint8Array(MAX_SLOTS);

function addWords({ words, quoted }: Reading, features: number[]): void {
  let previous = KIND.opening;
  for (let index = 0; index < words.length; index++) {
    if (quoted[index]) continue;
    const { hash, endingLength } = words[index] as Word;
    features.push(combine(KIND.word, hash), combine(previous, hash));
    if (index < 3) features.push(combine(KIND.opening + index, endingLength));
    previous = hash;
  }
  features.push(combine(KIND.length, Math.round(2 * Math.log2(words.length + 1))));
}

function addCues({ words, cues }: Reading, features: number[]): void {
  const keys: number[] = [];
  const counts: number[] = [];
  const paired: Cue[] = [];
  let previous = KIND.opening;
  for (const cue of cues) {
    const { sense, stance, from, to } = cue;
    const key = sense.hash + stance;
    features.push(combine(KIND.sequence + previous, key), combine(key, words[from]?.endingLength ?? 0));
    previous = key;
    // The words on either side tell "ignore your" from "ignore whitespace".
    if (sense.isHostile && stance !== STANCE.quoted) {
      features.push(
        combine(key + KIND.before, words[from - 1]?.hash ?? 0),
        combine(key + KIND.after, words[to]?.hash ?? 0),
      );
    }
    const seen = keys.indexOf(key);
    if (seen >= 0) {
      counts[seen] = Math.min(MAX_COUNT, (counts[seen] ?? 0) + 1);
      features.push(combine(KIND.count + (counts[seen] ?? 0), key));
      continue;
    }
    features.push(combine(KIND.cue, key));
    keys.push(key);
    counts.push(1);
    if (UNPAIRED.has(sense.name)) continue;
    for (const other of paired) {
      const isNear = other.to === 0 || from - other.to <= PAIR_REACH;
      // The sum is the same in either order.
      if (isNear) features.push(combine(KIND.cuePair, key + other.sense.hash + other.stance));
    }
    paired.push(cue);
  }
}

/** Repeating a word must not add up to evidence. A table is faster here than a set. */
function distinctSlots(features: readonly number[]): number[] {
  const slots: number[] = [];
  for (let index = 0; index < features.length; index++) {
    const slot = (features[index] as number) & (MAX_SLOTS - 1);
    if (!taken[slot]) slots.push(slot);
    taken[slot] = 1;
  }
  for (let index = 0; index < slots.length; index++) taken[slots[index] as number] = 0;
  return slots;
}

/** What a classifier weighs, as hashes: words, cues, which cues meet, which follow one another, and how often. */
export function featuresOf(reading: Reading): number[] {
  const features: number[] = [];
  addWords(reading, features);
  addCues(reading, features);
  return distinctSlots(features);
}
