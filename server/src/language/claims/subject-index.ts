import { memoize } from '../../common/memo';
import type { Meaning } from './lexicon';
import type { Sentence } from './sentence';
import { isStaple, isStapleChoice } from './staples';
import { has, isDenial, isNamedThing, isTelling, type Term } from './terms';

/** Thousands of rules on one subject are compared with the first of them, not with each other. */
export const MAX_RULES_PER_SUBJECT = 150;

/** The weight of words by which two sentences may differ and still be about one thing. */
export interface Tolerance {
  readonly usual: number;
  readonly overStaple: number;
}

interface Entry<Item> {
  readonly item: Item;
  readonly weight: number;
  /** The state of the search that met it last. */
  search: number;
  term: number;
  shared: number;
  sharesStaple: boolean;
}

/** Less the words that may be in dispute: one name, or a whole list of names that are ruled out. */
const undisputedWeightOf = memoize(({ terms, words }: Sentence): number => {
  let [weight, names] = [0, 0];
  for (const term of terms) {
    weight += term.meaning.weight;
    if (isNamedThing(term)) names++;
  }
  const isList = names > 1 && words.some(isDenial) && words.some((term) => has(term, 'or') || term.text === '、');
  return weight - (isList ? names : Math.min(names, 1));
});

/** Two words meet if one's subject is the other's, or covers it, but not if a third covers both. */
const keysOf = memoize(({ subjects, broader, implied, options }: Meaning) => {
  const wider = broader.concat(implied);
  const under = (subject: string): string => `<${subject}`;
  const groups = options.map(({ group }) => group);
  return {
    filed: subjects.concat(wider.map(under), groups),
    sought: subjects.concat(subjects.map(under), wider),
    groups,
  };
});

/** Finds the few sentences that are near enough in their words to contradict a sentence. */
export class SubjectIndex<Item> {
  private readonly entries = new Map<string, Entry<Item>[]>();
  private readonly overflowing = new Set<string>();
  private searches = 0;

  add(sentence: Sentence, item: Item): void {
    const entry = { item, weight: undisputedWeightOf(sentence), search: 0, term: 0, shared: 0, sharesStaple: false };
    for (const term of sentence.terms) {
      for (const key of keysOf(term.meaning).filed) {
        const others = this.entries.get(key);
        if (others?.[others.length - 1] === entry) continue;
        if (!others) this.entries.set(key, [entry]);
        else if (others.length < MAX_RULES_PER_SUBJECT) others.push(entry);
        else if (isTelling(term) && key[0] !== '<') this.overflowing.add(key);
      }
    }
  }

  rivalsOf(sentence: Sentence, { usual, overStaple }: Tolerance): Item[] {
    const met: Entry<Item>[] = [];
    const search = ++this.searches;
    const meet = (key: string, term: number, weight: number, isAboutStaple: boolean): void => {
      const entries = this.entries.get(key);
      for (let at = 0; entries && at < entries.length; at++) {
        const entry = entries[at] as Entry<Item>;
        if (entry.search !== search) {
          entry.search = search;
          entry.shared = 0;
          entry.sharesStaple = false;
          met.push(entry);
        } else if (entry.term === term && weight > 0) continue;
        entry.term = term;
        entry.shared += weight;
        entry.sharesStaple ||= isAboutStaple;
      }
    };
    for (let at = 0; at < sentence.terms.length; at++) {
      const term = sentence.terms[at] as Term;
      const { sought, groups } = keysOf(term.meaning);
      const isAboutStaple = isStaple(term);
      for (const key of sought) meet(key, at, term.meaning.weight, isAboutStaple);
      for (const group of groups) meet(group, at, 0, isStapleChoice(group));
    }
    const own = undisputedWeightOf(sentence);
    const isNear = ({ weight, shared, sharesStaple }: Entry<Item>): boolean =>
      Math.max(0, weight - shared) + Math.max(0, own - shared) <= (sharesStaple ? overStaple : usual);
    return met.filter(isNear).map(({ item }) => item);
  }

  /** Whether some of this sentence's rivals were left out. */
  overflowsFor({ terms }: Sentence): boolean {
    const overflows = (key: string): boolean => this.overflowing.has(key);
    return this.overflowing.size > 0 && terms.some(({ meaning }) => meaning.subjects.some(overflows));
  }
}
