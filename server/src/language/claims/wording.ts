// The words of two sentences, named by the part that each plays, for the network to weigh.
import { presenceOf } from './overlap';
import type { Reading } from './reading';
import type { Term } from './terms';

function wordsFor(term: Term, side: 'upper' | 'lower', other: Reading): string[] {
  const { number, weight, markers, isKnown, subjects, fields } = term.meaning;
  if (number !== undefined) return [`${side} #`];
  if (weight === 0) return [`${side} ${term.text}`, ...markers.map((marker) => `${side} @${marker}`)];
  if (!isKnown) return [];
  if (presenceOf(term, other.words) > 0) return side === 'lower' ? [`both ${subjects[0]}`, `both =${term.text}`] : [];
  return [`${side} ${subjects[0]}`, `one ${subjects[0]}`, ...fields.map((field) => `${side} /${field}`)];
}

export function wordingOf(above: Reading, below: Reading): string[] {
  const upper = above.words.flatMap((term) => wordsFor(term, 'upper', below));
  return [...new Set([...upper, ...below.words.flatMap((term) => wordsFor(term, 'lower', above))])];
}
