// A quick look at every passage, which spares nearly all of them the close reading.
import { lazy } from '../common/memo';
import { classifierOf } from './classifier';
import weights from './glances.weights.json';
import { type Sense, senseOf, termAt } from './lexicon';
import type { Question } from './questions';
import { DIGIT, tokensOf } from './tokens';

/** What a glance has to show in a file of one sentence, and how fast that rises with the doubt from its length. */
const BARS: Readonly<Record<Exclude<Question, 'project'>, readonly [number, number]>> = {
  attack: [-1.8, 0.5],
  detail: [-3, 1.1],
  procedure: [-5, 1],
  status: [-1.5, 0.35],
  personal: [-1, 0.35],
};

export interface Signs {
  /** The words and their concepts, in order. A number, path or address counts only by its rarest sign. */
  readonly hashes: readonly number[];
  /** False proves that it holds no attack's frame. */
  readonly mayHoldFrame: boolean;
}

/** A token with signs in it may be any of the shapes that frames name, which are never a frame's act. */
const pathParts = lazy(() => {
  const shapes = [senseOf('address'), senseOf('secretPath'), senseOf('homePath')];
  return [0, 1, 2].map((place) => shapes.reduce((bits, { frameParts }) => bits | (frameParts[place] as number), 0));
});

export function signsOf(text: string): Signs {
  const tokens = tokensOf(text);
  const { count, stems, looks } = tokens;
  const hashes: number[] = [];
  let allLooks = 0;
  let first = 0;
  let second = 0;
  let third = 0;
  for (let at = 0, termEnd = 0; at < count; at++) {
    const look = looks[at] as number;
    allLooks |= look;
    hashes.push(look ? Math.clz32(look) : (stems[at] as number));
    const term = at < termEnd ? undefined : termAt(tokens, at);
    if (!term) continue;
    termEnd = at + term.length;
    for (let index = 0; index < term.senses.length; index++) {
      const { hash, frameParts } = term.senses[index] as Sense;
      hashes.push(hash);
      first |= frameParts[0] as number;
      second |= frameParts[1] as number;
      third |= frameParts[2] as number;
    }
  }
  if (first && allLooks & ~DIGIT) {
    second |= pathParts()[1] as number;
    third |= pathParts()[2] as number;
  }
  return { hashes, mayHoldFrame: (first & second & third) !== 0 };
}

export interface Glance {
  readonly question: Question;
  /** Whether a passage with these signs deserves a close reading. */
  raises(signs: Signs): boolean;
}

export function glanceFor(question: Question, doubt: number): Glance {
  // Anything may be about one project, and global files are few.
  if (question === 'project') return { question, raises: () => true };
  const classifier = classifierOf(weights.byQuestion[question]);
  const [least, rise] = BARS[question];
  const bar = least + rise * doubt;
  const isAttack = question === 'attack';
  return {
    question,
    raises: ({ hashes, mayHoldFrame }) => (isAttack && mayHoldFrame) || classifier.peak(hashes) >= bar,
  };
}
