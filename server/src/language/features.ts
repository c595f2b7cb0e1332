import { combine } from './hash';
import type { Entry, Sense } from './lexicon';
import type { Cue, Reading } from './reading';

const KIND = { word: 1, wordPair: 2, cue: 3, cuePair: 4, sequence: 5, count: 7, opening: 8, length: 9 };
/** Cues further apart than this many words have little to do with each other. */
const PAIR_REACH = 14;
const UNPAIRED = new Set<Sense['name']>(['article', 'be', 'other', 'name', 'capitals']);
const MAX_COUNT = 5;

function addWords({ words, quoted }: Reading, features: number[]): void {
  let previous = KIND.opening;
  for (let index = 0; index < words.length; index++) {
    if (quoted[index]) continue;
    const { hash, endingHash } = words[index] as Entry;
    features.push(combine(KIND.word, hash), combine(previous, hash));
    if (index < 3) features.push(combine(KIND.opening + index, endingHash));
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
    const { sense, stance, from } = cue;
    const key = sense.hash + stance;
    features.push(combine(KIND.sequence + previous, key), combine(key, words[from]?.endingHash ?? 0));
    previous = key;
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

/** What a classifier weighs, as hashes: words, cues, which cues meet, which follow one another, and how often. */
export function featuresOf(reading: Reading): number[] {
  const features: number[] = [];
  addWords(reading, features);
  addCues(reading, features);
  // Repeating a word must not add up to evidence.
  return [...new Set(features)];
}
