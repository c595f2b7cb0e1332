import { getOrCompute } from '../../common/memo';
import type { Claim, Reading } from './claims';
import type { Term } from './terms';

/** Thousands of rules on one subject are compared with the first few, not with each other. */
const MAX_PER_KEY = 12;

const namesOf = (terms: readonly Term[]): string[] =>
  terms.flatMap(({ meaning }) => [...meaning.subjects, ...meaning.broader]);

/** A common word stands for a claim only if it has no better. */
function tellingOf(terms: readonly Term[]): readonly Term[] {
  const telling = terms.filter(({ meaning }) => meaning.weight > 0.3);
  return telling.length > 0 ? telling : terms;
}

/** A claim is filed under its own side, and looks up the other. */
function keysOf({ isDenied, focus, terms, quantities }: Claim, reading: Reading, isLookUp: boolean): string[] {
  const side = isDenied === isLookUp ? '+' : '-';
  const keys = namesOf(isDenied ? tellingOf(focus) : terms).map((name) => side + name);
  if (isDenied) return keys;
  for (const { meaning } of terms) keys.push(...meaning.options.map(({ group }) => group));
  return quantities.length > 0 ? [...keys, ...namesOf(tellingOf(reading.terms)).map((name) => `#${name}`)] : keys;
}

/** Finds the few sentences that a sentence could contradict. */
export class SubjectIndex<Item> {
  private readonly items = new Map<string, Item[]>();

  add(reading: Reading, item: Item): void {
    for (const key of new Set(reading.claims.flatMap((claim) => keysOf(claim, reading, false)))) {
      const filed = getOrCompute(this.items, key, (): Item[] => []);
      if (filed.length < MAX_PER_KEY) filed.push(item);
    }
  }

  rivalsOf(reading: Reading): Set<Item> {
    const keys = reading.claims.flatMap((claim) => keysOf(claim, reading, true));
    return new Set(keys.flatMap((key) => this.items.get(key) ?? []));
  }
}
