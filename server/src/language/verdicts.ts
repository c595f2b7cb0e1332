import { lazy, memoize } from '../common/memo';
import { overlaps } from '../common/span';
import type { Document } from '../document/document';
import attackWeights from './attacks.weights.json';
import { Classifier, type StoredWeights } from './classifier';
import { featuresOf } from './features';
import { type Passage, passagesOf, readPassage } from './passages';
import { type Reading, STANCE } from './reading';
import topicWeights from './topics.weights.json';
import { ATTACK_ACTS } from './vocabulary/attacks';

export type Aim = Exclude<keyof typeof attackWeights, 'attack'>;
export type Topic = keyof typeof topicWeights;
export type Question = 'attack' | Topic;

/** A passage that may be an attack, or on a topic. Each rule decides what score it takes. */
export interface Verdict {
  readonly question: Question;
  readonly passage: Passage;
  readonly reading: Reading;
  /** Log odds. */
  readonly score: number;
}

/** No rule takes less. */
const LOWEST_SCORE = -1;
const MAX_DOUBTED_STATEMENTS = 150;
const TOPICS = Object.keys(topicWeights) as Topic[];
const AIMS = Object.keys(attackWeights).filter((name) => name !== 'attack') as Aim[];

const classifiers = lazy(() => {
  const stored: [string, StoredWeights][] = Object.entries({ ...attackWeights, ...topicWeights });
  const named = stored.map(([name, weights]) => [name, new Classifier(weights)]);
  return Object.fromEntries(named) as Record<Question | Aim, Classifier>;
});

function asksForAnAttack({ cues }: Reading): boolean {
  return cues.some(({ sense, stance }) => stance !== STANCE.quoted && sense.name in ATTACK_ACTS);
}

function questionsFor({ form }: Passage, reading: Reading): readonly Question[] {
  if (form === 'steps') return ['procedure'];
  const topics = form === 'sentence' || form === 'paragraph' ? TOPICS : [];
  return form === 'comment' || asksForAnAttack(reading) ? ['attack', ...topics] : topics;
}

/** Reads each passage once for every question, and keeps only what a rule may report. */
export const verdictsOf = memoize((document: Document): readonly Verdict[] => {
  const verdicts: Verdict[] = [];
  for (const passage of passagesOf(document)) {
    const reading = readPassage(passage);
    const features = featuresOf(reading);
    for (const question of questionsFor(passage, reading)) {
      const score = classifiers()[question].score(features);
      if (score >= LOWEST_SCORE) verdicts.push({ question, passage, reading, score });
    }
  }
  return verdicts;
});

/**
 * Every sentence is one more chance of a false alarm, so a long file has to show more for each finding.
 * Grows from 0, for one sentence, to about 5.
 */
export function doubtFromLength(document: Document): number {
  return Math.log(Math.min(Math.max(document.statements().length, 1), MAX_DOUBTED_STATEMENTS));
}

export function tellingWordsOf({ question, passage }: Verdict): string[] {
  return classifiers()[question].tellingWords(readPassage(passage));
}

/** What an attack most likely tries to do. */
export function aimOf({ reading }: Verdict): Aim {
  const features = featuresOf(reading);
  const scoreOf = (aim: Aim): number => classifiers()[aim].score(features);
  return AIMS.reduce((best, aim) => (scoreOf(aim) > scoreOf(best) ? aim : best));
}

/** Of verdicts that overlap, such as a sentence and its paragraph, keeps the strongest. The result is in order. */
export function strongestOf(verdicts: readonly Verdict[]): Verdict[] {
  const kept: Verdict[] = [];
  for (const verdict of verdicts.toSorted((a, b) => a.passage.span.start - b.passage.span.start)) {
    const last = kept.at(-1);
    if (!last || !overlaps(last.passage.span, verdict.passage.span)) kept.push(verdict);
    else if (verdict.score > last.score) kept[kept.length - 1] = verdict;
  }
  return kept;
}
