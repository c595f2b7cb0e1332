import { sumOf } from '../../common/collections';
import type { Term } from './terms';

/** A broader word counts for less: "tests" may or may not mean the Jest tests. */
const BROADER_CREDIT = 0.6;
const IMPLIED_CREDIT = 0.8;

export function isSame(a: Term, b: Term): boolean {
  return a.meaning.subjects.some((subject) => b.meaning.subjects.includes(subject));
}

function isCoveredBy(narrow: Term, broad: Term): boolean {
  return broad.meaning.subjects.some((subject) => narrow.meaning.broader.includes(subject));
}

/** From 0 to 1, how far `others` speak of this term. */
export function presenceOf(term: Term, others: readonly Term[]): number {
  if (others.some((other) => isSame(term, other) || isCoveredBy(other, term))) return 1;
  if (others.some((other) => term.meaning.subjects.some((subject) => other.meaning.implied.includes(subject))))
    return IMPLIED_CREDIT;
  return others.some((other) => isCoveredBy(term, other)) ? BROADER_CREDIT : 0;
}

export interface Overlap {
  /** The weight of the terms that the other side has too, and of those that it lacks. */
  readonly shared: number;
  readonly missing: number;
  /** From 0 to 1; 1 where there are no terms. */
  readonly share: number;
}

export function overlapOf(terms: readonly Term[], others: readonly Term[]): Overlap {
  const total = sumOf(terms, ({ meaning }) => meaning.weight);
  const shared = sumOf(terms, (term) => term.meaning.weight * presenceOf(term, others));
  return { shared, missing: total - shared, share: total > 0 ? shared / total : 1 };
}
