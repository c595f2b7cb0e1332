import type { Reading } from './claims';
import { type Clash, type Cues, clashesBetween } from './clashes';
import WEIGHTS from './conflicts.weights.json';
import { cuesOf } from './cues';

export interface Verdict {
  readonly clash: Clash;
  /** The log odds that the two contradict, for a global rule and a project's rule that share a word. */
  readonly score: number;
}

export function scoreOf(cues: Cues, weights: Cues): number {
  let score = 0;
  for (const name in cues) score += (cues[name] as number) * (weights[name] ?? 0);
  return score;
}

/** The likeliest way in which the lower sentence contradicts the upper one. */
export function judge(above: Reading, below: Reading): Verdict | undefined {
  return clashesBetween(above, below)
    .map((clash) => ({ clash, score: scoreOf(cuesOf(above, below, clash), WEIGHTS) }))
    .sort((a, b) => b.score - a.score)[0];
}
