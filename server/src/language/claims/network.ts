// A small neural network: one hidden layer over the cues, beside a weight for each word.
import type { Cues } from './clashes/clash';

export interface Network {
  /** By cue: its weight on the score itself, then on each hidden unit. The cue `always` is 1. */
  readonly inputs: Readonly<Record<string, readonly number[]>>;
  /** The weight of each hidden unit on the score. */
  readonly outputs: readonly number[];
  readonly words: Readonly<Record<string, number>>;
}

/** Counts and sums have no upper end, so they are damped. */
export const damped = (value: number): number => Math.sign(value) * Math.log1p(Math.abs(value));

export function networkScoreOf(cues: Cues, words: readonly string[], network: Network): number {
  const sums = [...(network.inputs.always ?? [])];
  for (const name in cues) {
    const weights = cues[name] ? network.inputs[name] : undefined;
    if (!weights) continue;
    const value = damped(cues[name] as number);
    for (let at = 0; at < sums.length; at++) sums[at] = (sums[at] as number) + value * (weights[at] as number);
  }
  let score = sums[0] as number;
  for (const [at, weight] of network.outputs.entries()) score += weight * Math.max(0, sums[at + 1] as number);
  for (const word of words) score += network.words[word] ?? 0;
  return score;
}
