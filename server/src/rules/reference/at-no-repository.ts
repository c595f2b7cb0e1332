import type { FileRule } from '../rule';
import { LIVE_KINDS, removal, reportsOf } from './at-problems';

export const atNoRepository: FileRule = {
  id: 'reference/at-no-repository',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('repository', (reference, context) => [removal(context, reference)]),
};
