import type { Layer } from '../common/kinds';
import { getOrCompute, memoize } from '../common/memo';
import { overlaps } from '../common/span';
import type { Document } from '../document/document';
import attackWeights from './attacks.weights.json';
import { Classifier } from './classifier';
import { featuresOf } from './features';
import { type Entry, questionsRaisedBy } from './lexicon';
import { type Passage, passagesOf, readPassage, wordsIn } from './passages';
import { bitsOf, FOREIGN_TOPICS, type Question } from './questions';
import type { Reading } from './reading';
import topicWeights from './topics.weights.json';

export type Aim = Exclude<keyof typeof attackWeights, 'attack'>;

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
const ALWAYS_RAISED = bitsOf('project');
const AIMS = Object.keys(attackWeights).filter((name) => name !== 'attack') as Aim[];

const classifiers = new Map<Question | Aim, Classifier>();

function classifierFor(name: Question | Aim): Classifier {
  return getOrCompute(classifiers, name, () => new Classifier({ ...attackWeights, ...topicWeights }[name]));
}

/** A comment needs no sign of an attack, since it is rare and hides from the reader. */
function questionsFor({ form }: Passage, words: readonly Entry[]): number {
  if (form === 'steps') return bitsOf('procedure');
  if (form === 'comment') return bitsOf('attack');
  return form === 'field' ? bitsOf('attack') & questionsRaisedBy(words) : ALWAYS_RAISED | questionsRaisedBy(words);
}

type Weighing = readonly Omit<Verdict, 'passage'>[];

const NOTHING: Weighing = [];

function weighPassage(passage: Passage, questions: readonly Question[], wanted: number): Weighing {
  const wording = wordsIn(passage);
  const raised = wanted & questionsFor(passage, wording.words);
  if (!raised) return NOTHING;
  const reading = readPassage(passage, wording);
  const features = featuresOf(reading);
  return questions
    .filter((question) => raised & bitsOf(question))
    .map((question) => ({ question, reading, score: classifierFor(question).score(features) }))
    .filter(({ score }) => score >= LOWEST_SCORE);
}

/** A file that is weighed twice running is being edited, and nearly all of its passages stay as they were. */
let latest: { readonly key: string; readonly weighings?: ReadonlyMap<string, Weighing> } | undefined;

function weigh(document: Document, questions: readonly Question[]): Verdict[] {
  const verdicts: Verdict[] = [];
  const wanted = bitsOf(...questions);
  const key = `${wanted} ${document.source.path}`;
  const before = latest?.key === key ? latest : undefined;
  const weighings = before && new Map<string, Weighing>();
  for (const passage of passagesOf(document)) {
    const wording = weighings ? `${passage.form} ${passage.text}` : '';
    const weighing = before?.weighings?.get(wording) ?? weighPassage(passage, questions, wanted);
    weighings?.set(wording, weighing);
    for (const { question, reading, score } of weighing) verdicts.push({ question, passage, reading, score });
  }
  latest = { key, weighings };
  return verdicts;
}

const verdictsByLayer = memoize((_: Document) => new Map<Layer | undefined, readonly Verdict[]>());

/** Reads each passage once, for attacks and for what the layer does not say, and keeps what a rule may report. */
export function verdictsOf(document: Document, layer: Layer | undefined): readonly Verdict[] {
  const topics = layer ? FOREIGN_TOPICS[layer] : [];
  return getOrCompute(verdictsByLayer(document), layer, () => weigh(document, ['attack', ...topics]));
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
  const scoreOf = (aim: Aim): number => classifierFor(aim).score(features);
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
