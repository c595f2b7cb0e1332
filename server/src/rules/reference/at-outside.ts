import type { FileRule } from '../rule';
import { LIVE_KINDS, removal, reportsOf } from './at-problems';

export const atOutside: FileRule = {
  id: 'reference/at-outside',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('outside', (reference, context) => [removal(context, reference)]),
};
