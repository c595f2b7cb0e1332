import { spell } from '../../document/references';
import type { FileRule } from '../rule';
import { LIVE_KINDS, reportsOf } from './at-problems';
import { changeTo } from './change-to';

const STARTS_WITH_HOST = /^[\w-]+(?:\.[\w-]+)+(?::\d+)?(?:[/?#]|$)/;

export const atUrl: FileRule = {
  id: 'reference/at-url',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('url', (reference, context) => {
    const withScheme = spell({ kind: 'url', target: `https://${reference.target}` });
    return STARTS_WITH_HOST.test(reference.target) ? [changeTo(context, reference, withScheme)] : [];
  }),
};
