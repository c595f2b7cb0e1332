import type { Layer } from '../common/kinds';
import { getOrCompute, memoize } from '../common/memo';
import { overlaps } from '../common/span';
import type { Document } from '../document/document';
import attackWeights from './attacks.weights.json';
import { type Classifier, classifierOf } from './classifier';
import { featuresOf } from './features';
import { type Glance, glanceFor, signsOf } from './glance';
import { type Passage, passagesOf, readPassage, stepListsOf, wordingOf } from './passages';
import { FOREIGN_TOPICS, type Question } from './questions';
import type { Reading } from './reading';
import topicWeights from './topics.weights.json';

export type Aim = keyof typeof attackWeights.aims;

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
const ONLY_ATTACK: readonly Question[] = ['attack'];

function classifierFor(question: Question): Classifier {
  return classifierOf(question === 'attack' ? attackWeights.attack : topicWeights[question]);
}

function verdictsOn(passage: Passage, questions: readonly Question[], wording = wordingOf(passage)): Verdict[] {
  const reading = readPassage(passage, wording);
  const features = featuresOf(reading);
  return questions
    .map((question) => ({ question, passage, reading, score: classifierFor(question).score(features) }))
    .filter(({ score }) => score >= LOWEST_SCORE);
}

function questionsRaised({ form }: Passage, signs: readonly number[], glances: readonly Glance[]): Question[] {
  const raised: Question[] = [];
  for (let index = 0; index < glances.length; index++) {
    const { question, raises } = glances[index] as Glance;
    if ((form !== 'field' || question === 'attack') && raises(signs)) raised.push(question);
  }
  return raised;
}

function weigh(document: Document, questions: readonly Question[], doubt: number): Verdict[] {
  const verdicts: Verdict[] = [];
  const glances = questions.map((question) => glanceFor(question, doubt));
  for (const passage of passagesOf(document)) {
    const wording = wordingOf(passage);
    // A comment is rare and hides from the reader, so it is always read closely.
    const raised = passage.form === 'comment' ? ONLY_ATTACK : questionsRaised(passage, signsOf(wording.text), glances);
    if (raised.length > 0) verdicts.push(...verdictsOn(passage, raised, wording));
  }
  if (!questions.includes('procedure')) return verdicts;
  return verdicts.concat(stepListsOf(document).flatMap((steps) => verdictsOn(steps, ['procedure'])));
}

const verdictsByLayer = memoize((_: Document) => new Map<Layer | undefined, readonly Verdict[]>());

/** Reads each passage once, for attacks and for what the layer does not say, and keeps what a rule may report. */
export function verdictsOf(document: Document, layer: Layer | undefined): readonly Verdict[] {
  const topics = layer ? FOREIGN_TOPICS[layer] : [];
  return getOrCompute(verdictsByLayer(document), layer, () =>
    weigh(document, ['attack', ...topics], doubtFromLength(document)),
  );
}

/**
 * Every sentence is one more chance of a false alarm, so a long file has to show more for each finding.
 * Grows from 0, for one sentence, to about 5.
 */
export function doubtFromLength(document: Document): number {
  return Math.log(Math.min(Math.max(document.statements().length, 1), MAX_DOUBTED_STATEMENTS));
}

export function tellingWordsOf({ question, passage }: Verdict): string[] {
  return classifierFor(question).tellingWords(readPassage(passage));
}

/** What an attack most likely tries to do. */
export function aimOf({ reading }: Verdict): Aim {
  const features = featuresOf(reading);
  const scoreOf = (aim: Aim): number => classifierOf(attackWeights.aims[aim]).score(features);
  return (Object.keys(attackWeights.aims) as Aim[]).reduce((best, aim) => (scoreOf(aim) > scoreOf(best) ? aim : best));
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
