import type { FileRule } from '../rule';
import { LIVE_KINDS, removal, reportsOf } from './at-problems';

export const atNotText: FileRule = {
  id: 'reference/at-not-text',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('not-text', (reference, context) => [removal(context, reference)]),
};
