import { sumOf } from '../../common/collections';
import { termsOf } from '../../language/claims/terms';
import { mishapPattern } from './notes';

/** What a text is about: each subject with how much it says. English and Chinese words for a thing are one subject. */
export interface Gist {
  readonly weights: ReadonlyMap<string, number>;
  readonly total: number;
}

/** More than one telling word: two notes on invoices are not yet one pitfall. */
const MIN_SHARED = 1.5;
const MIN_LIKENESS = 0.6;

/** That something went wrong is what all pitfalls share, so those words are left out. */
export function gistOf(text: string): Gist {
  const weights = new Map<string, number>();
  for (const { meaning } of termsOf(text.replace(mishapPattern(), ' '))) {
    const { subjects, weight, isKnown } = meaning;
    for (const subject of weight > 0 ? subjects.slice(0, isKnown ? 1 : undefined) : []) weights.set(subject, weight);
  }
  return { weights, total: sumOf(weights.values(), Number) };
}

export function isAlike(a: Gist, b: Gist): boolean {
  const shared = sumOf(a.weights, ([subject, weight]) => Math.min(weight, b.weights.get(subject) ?? 0));
  const likeness = shared / Math.sqrt(a.total * b.total);
  return shared >= MIN_SHARED ? likeness >= MIN_LIKENESS : shared >= 1 && likeness > 0.99;
}
