// Learns how much each cue says about a contradiction. The same pairs and vocabulary give the same weights.
import { documentFromText } from '../../server/src/document/document';
import { type Cues, clashesBetween } from '../../server/src/language/claims/clashes';
import { cuesOf } from '../../server/src/language/claims/cues';
import { mayBeRule, readerOf } from '../../server/src/language/claims/statements';

export interface Pair {
  upper: string;
  lower: string;
  conflict: boolean;
}

const STEPS = 300;
const RATE = 0.5;
const DECAY = 1;

export function readingsOf(text: string) {
  const document = documentFromText('/CLAUDE.md', text);
  return document.statements().filter(mayBeRule).map(readerOf(document));
}

/** The cues of every way in which the two could clash. */
export function candidatesOf({ upper, lower }: Pair): Cues[] {
  return readingsOf(upper).flatMap((above) =>
    readingsOf(lower).flatMap((below) => clashesBetween(above, below).map((clash) => cuesOf(above, below, clash))),
  );
}

/** Logistic regression by AdaGrad. A pair is labelled as a whole, so each step learns from its likeliest clash. */
export function fitConflicts(lessons: readonly { candidates: Cues[]; conflict: boolean }[]): Cues {
  const names = [...new Set(lessons.flatMap(({ candidates }) => candidates.flatMap(Object.keys)))].sort();
  const slots = new Map(names.map((name, slot) => [name, slot]));
  const sparse = (cues: Cues) =>
    Object.entries(cues).flatMap(([name, value]) => (value ? [{ slot: slots.get(name)!, value }] : []));
  const taught = lessons
    .filter(({ candidates }) => candidates.length > 0)
    .map(({ candidates, conflict }) => ({ candidates: candidates.map(sparse), answer: Number(conflict) }));
  const weights = new Float64Array(names.length);
  const squares = new Float64Array(names.length).fill(1);
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => -DECAY * weight);
    for (const { candidates, answer } of taught) {
      const scores = candidates.map((cues) => cues.reduce((sum, { slot, value }) => sum + weights[slot]! * value, 0));
      const best = Math.max(...scores);
      const error = answer - 1 / (1 + Math.exp(-best));
      for (const { slot, value } of candidates[scores.indexOf(best)]!) slopes[slot]! += error * value;
    }
    for (const [slot, slope] of slopes.entries()) {
      squares[slot]! += slope ** 2;
      weights[slot]! += (RATE * slope) / Math.sqrt(squares[slot]!);
    }
  }
  const rounded = names.map((name, slot) => [name, Math.round(weights[slot]! * 100) / 100] as const);
  return Object.fromEntries(rounded.filter(([, weight]) => weight !== 0));
}
