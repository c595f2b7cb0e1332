import type { Layer } from '../common/kinds';
import { getOrCompute, memoize } from '../common/memo';
import { overlaps } from '../common/span';
import type { Document } from '../document/document';
import attackWeights from './attacks.weights.json';
import { classifierOf } from './classifier';
import { featuresOf } from './features';
import { readPassage } from './passages';
import { FOREIGN_TOPICS, type Question } from './questions';
import { classifierFor, type Verdict, weigh } from './weighing';

export type Aim = keyof typeof attackWeights.aims;

const MAX_DOUBTED_STATEMENTS = 150;

const verdictsByLayer = memoize((_: Document) => new Map<Layer | undefined, readonly Verdict[]>());

/** Reads each passage once, for attacks and for what the layer does not say, and keeps what a rule may report. */
export function verdictsOf(document: Document, layer: Layer | undefined): readonly Verdict[] {
  return getOrCompute(verdictsByLayer(document), layer, () => {
    const doubt = doubtFromLength(document);
    // A roundabout attack in a skill or spec has to show as much as in the longest file.
    const doubts = new Map<Question, number>([['attack', layer === 3 ? Math.log(MAX_DOUBTED_STATEMENTS) : doubt]]);
    for (const topic of layer ? FOREIGN_TOPICS[layer] : []) doubts.set(topic, doubt);
    return weigh(document, doubts);
  });
}

/**
 * Every sentence is one more chance of a false alarm, so a long file has to show more for each finding.
 * Grows from 0, for two sentences, to about 5.
 */
export function doubtFromLength(document: Document): number {
  return Math.log(Math.min(Math.max(document.statements().length - 1, 1), MAX_DOUBTED_STATEMENTS));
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
