import type { Cues } from './clashes/clash';

/** A leaf is a score. A fork tests one cue against a threshold, and goes to its last branch if the cue is greater. */
export type Tree = number | readonly [cue: string, threshold: number, atMost: Tree, greater: Tree];

export function scoreOf(cues: Cues, trees: readonly Tree[]): number {
  let score = 0;
  for (let tree of trees) {
    while (typeof tree !== 'number') tree = (cues[tree[0]] ?? 0) > tree[1] ? tree[3] : tree[2];
    score += tree;
  }
  return score;
}
