import { sumOf } from '../../common/collections';
import { termsOf } from '../../language/claims/terms';
import { withoutMishapWords } from './wording';

/** What a text is about: each subject with how much it says. English and Chinese words for a thing are one subject. */
export interface Gist {
  readonly weights: ReadonlyMap<string, number>;
  readonly total: number;
}

/** By the weight that two notes share. One word is rarely enough: two notes on invoices are not yet one pitfall. */
const NEEDED_LIKENESS = [
  [2, 0.5],
  [1.5, 0.65],
  [1, 0.99],
] as const;
/** A word that is common in rules, such as "update", still tells two short notes apart. */
const MIN_WEIGHT = 0.5;

/** That something went wrong is what all pitfalls share, so those words are left out. */
export function gistOf(text: string): Gist {
  const weights = new Map<string, number>();
  for (const { meaning } of termsOf(withoutMishapWords(text))) {
    const { subjects, weight, isKnown } = meaning;
    for (const subject of weight > 0 ? subjects.slice(0, isKnown ? 1 : undefined) : [])
      if (!/[，。、；：]/.test(subject)) weights.set(subject, Math.max(weight, MIN_WEIGHT));
  }
  return { weights, total: sumOf(weights.values(), Number) };
}

export function isAlike(a: Gist, b: Gist): boolean {
  let shared = 0;
  for (const [subject, weight] of a.weights) shared += Math.min(weight, b.weights.get(subject) ?? 0);
  const likeness = shared / Math.sqrt(a.total * b.total);
  const needed = NEEDED_LIKENESS.find(([least]) => shared >= least)?.[1];
  return needed !== undefined && likeness >= needed;
}
