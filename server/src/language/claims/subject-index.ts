import { getOrCompute, memoize } from '../../common/memo';
import type { Claim } from './claims';
import { foldersIn } from './folders';
import type { Reading } from './reading';
import { isTelling, type Term } from './terms';

/** Thousands of rules on one subject are compared with the first of them, not with each other. */
export const MAX_RULES_PER_SUBJECT = 100;

const namesOf = (terms: readonly Term[]): string[] =>
  terms.flatMap(({ meaning }) => [...meaning.subjects, ...meaning.broader, ...meaning.implied]);

/** A common word stands for a claim only if it has no better. */
function tellingOf(terms: readonly Term[]): readonly Term[] {
  const telling = terms.filter(isTelling);
  return telling.length > 0 ? telling : terms;
}

/** A claim is filed under its own side, and looks up the other. */
function keysOf({ isDenied, terms, quantities, turn }: Claim, reading: Reading, isLookUp: boolean): string[] {
  const side = isDenied === isLookUp ? '+' : '-';
  const keys = namesOf(isDenied ? tellingOf(terms) : terms).map((name) => side + name);
  if (isDenied) return keys;
  const groups = terms.flatMap(({ meaning }) => meaning.options.map(({ group }) => group));
  // A number, a folder, an order of steps or a name can only be at odds with another of its kind.
  const kinds = [
    quantities.length > 0 && '#',
    foldersIn(terms).length > 0 && '/',
    turn === (isLookUp ? 'later' : 'first') && '>',
    (isLookUp || reading.markers.has('only')) && terms.some(({ isName }) => isName) && '^',
  ].filter((kind) => kind !== false);
  const subjects = kinds.length > 0 ? namesOf(reading.terms) : [];
  return [...keys, ...groups, ...kinds.flatMap((kind) => subjects.map((name) => kind + name))];
}

function keysFor(isLookUp: boolean): (reading: Reading) => readonly string[] {
  return memoize((reading) => [...new Set(reading.claims.flatMap((claim) => keysOf(claim, reading, isLookUp)))]);
}

const filingKeysOf = keysFor(false);
const lookUpKeysOf = keysFor(true);

/** Finds the few sentences that a sentence could contradict. */
export class SubjectIndex<Item> {
  private readonly items = new Map<string, Item[]>();
  private readonly overflowing = new Set<string>();

  add(reading: Reading, item: Item): void {
    for (const key of filingKeysOf(reading)) {
      const filed = getOrCompute(this.items, key, (): Item[] => []);
      if (filed.length < MAX_RULES_PER_SUBJECT) filed.push(item);
      else this.overflowing.add(key);
    }
  }

  rivalsOf(reading: Reading): Set<Item> {
    const rivals = new Set<Item>();
    for (const key of lookUpKeysOf(reading)) for (const item of this.items.get(key) ?? []) rivals.add(item);
    return rivals;
  }

  /** Whether some of this sentence's rivals were left out. */
  overflowsFor(reading: Reading): boolean {
    return this.overflowing.size > 0 && lookUpKeysOf(reading).some((key) => this.overflowing.has(key));
  }
}
