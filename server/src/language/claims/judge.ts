import type { Reading } from './claims';
import { type Clash, clashesBetween } from './clashes';
import TREES from './conflicts.weights.json';
import { cuesOf } from './cues';
import { scoreOf, type Tree } from './trees';

export interface Verdict {
  readonly clash: Clash;
  /** The log odds that the two contradict, for a global rule and a project's rule that share a word. */
  readonly score: number;
}

/** The likeliest way in which the lower sentence contradicts the upper one. */
export function judge(above: Reading, below: Reading): Verdict | undefined {
  return clashesBetween(above, below)
    .map((clash) => ({ clash, score: scoreOf(cuesOf(above, below, clash), TREES as unknown as Tree[]) }))
    .sort((a, b) => b.score - a.score)[0];
}
