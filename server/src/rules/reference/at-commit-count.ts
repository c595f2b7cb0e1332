import { clampCommits, commitCountOf, spell } from '../../document/references';
import type { FileRule } from '../rule';
import { LIVE_KINDS, reportsOf } from './at-problems';
import { changeTo } from './change-to';

export const atCommitCount: FileRule = {
  id: 'reference/at-commit-count',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('count', (reference, context) => {
    // `HEAD~3` and `-3` most likely mean three commits.
    const count = clampCommits(Math.abs(commitCountOf(reference.target) ?? Number(/\d+/.exec(reference.target) ?? 1)));
    return [changeTo(context, reference, spell({ kind: 'git', target: String(count) }))];
  }),
};
