import { isChinese } from './senses';
import type { Term } from './terms';

/** A broader word counts for less: "tests" may or may not mean the Jest tests. */
const BROADER_CREDIT = 0.6;
const IMPLIED_CREDIT = 0.8;

function meet(some: readonly string[], others: readonly string[]): boolean {
  for (let at = 0; at < some.length; at++) if (others.includes(some[at] as string)) return true;
  return false;
}

export function isSame(a: Term, b: Term): boolean {
  return meet(a.meaning.subjects, b.meaning.subjects);
}

/** From 0 to 1, how far `others` speak of this term. */
export function presenceOf({ meaning }: Term, others: readonly Term[]): number {
  let presence = 0;
  for (let at = 0; at < others.length; at++) {
    const { subjects, broader, implied } = (others[at] as Term).meaning;
    if (meet(subjects, meaning.subjects) || meet(broader, meaning.subjects)) return 1;
    if (meet(implied, meaning.subjects)) presence = IMPLIED_CREDIT;
    else if (presence === 0 && meet(meaning.broader, subjects)) presence = BROADER_CREDIT;
  }
  if (presence > 0 || meaning.parts.length === 0) return presence;
  const isSaid = (part: readonly string[]): boolean => others.some((other) => meet(part, other.meaning.subjects));
  return meaning.parts.every(isSaid) ? IMPLIED_CREDIT : 0;
}

/** Whether `others` move in the same field of work as this term. */
export function isAtHome({ meaning }: Term, others: readonly Term[]): boolean {
  return others.some((other) => meet(other.meaning.fields, meaning.fields));
}

/** Whether `others` have a word that is spelt much like this one, whatever the vocabulary makes of the two. */
export function isEchoed({ text }: Term, others: readonly Term[]): boolean {
  const stem = text.slice(0, isChinese(text) ? 2 : 5);
  return others.some((other) => other.text.includes(stem));
}

interface Overlap {
  /** The weight of the terms that the other side has too, and of those that it lacks. */
  readonly shared: number;
  readonly missing: number;
  /** From 0 to 1; 1 where there are no terms. */
  readonly share: number;
}

export function overlapOf(terms: readonly Term[], others: readonly Term[]): Overlap {
  let total = 0;
  let shared = 0;
  for (const term of terms) {
    total += term.meaning.weight;
    shared += term.meaning.weight * presenceOf(term, others);
  }
  return { shared, missing: total - shared, share: total > 0 ? shared / total : 1 };
}
