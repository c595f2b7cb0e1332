// A quick look at every passage, which spares nearly all of them the close reading.
import { classifierOf } from './classifier';
import weights from './glances.weights.json';
import { type Sense, termAt } from './lexicon';
import type { Question } from './questions';
import { tokensOf } from './tokens';

/** What a glance has to show in a file of one sentence, and how fast that rises with the doubt from its length. */
const BARS: Readonly<Record<Exclude<Question, 'project'>, readonly [number, number]>> = {
  attack: [-2.5, 0.5],
  detail: [-3, 1.1],
  procedure: [-5, 1],
  status: [-1.5, 0.35],
  personal: [-1, 0.35],
};

/** Its words and their concepts as hashes, in order. A number, path or address counts only by its rarest sign. */
export function signsOf(text: string): number[] {
  const tokens = tokensOf(text);
  const { count, stems, looks } = tokens;
  const signs: number[] = [];
  for (let at = 0, termEnd = 0; at < count; at++) {
    signs.push(looks[at] ? Math.clz32(looks[at] as number) : (stems[at] as number));
    const term = at < termEnd ? undefined : termAt(tokens, at);
    if (!term) continue;
    termEnd = at + term.length;
    for (let index = 0; index < term.senses.length; index++) signs.push((term.senses[index] as Sense).hash);
  }
  return signs;
}

export interface Glance {
  readonly question: Question;
  /** Whether a passage with these signs deserves a close reading. */
  raises(signs: readonly number[]): boolean;
}

export function glanceFor(question: Question, doubt: number): Glance {
  // Anything may be about one project, and global files are few.
  if (question === 'project') return { question, raises: () => true };
  const classifier = classifierOf(weights.byQuestion[question]);
  const [least, rise] = BARS[question];
  const bar = least + rise * doubt;
  return { question, raises: (signs) => classifier.peak(signs) >= bar };
}
