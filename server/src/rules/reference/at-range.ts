import { type LineRange, spell } from '../../document/references';
import { lineCountOf, type Resolved } from '../../references/resolve';
import type { FileRule, Fix, RuleContext } from '../rule';
import { LIVE_KINDS, reportsOf } from './at-problems';
import { changeTo } from './change-to';

function fixesFor(reference: Resolved, context: RuleContext): Fix[] {
  const { range, document } = reference;
  if (!range || !document) return [];
  const to = (lines: LineRange | undefined, isSafe: boolean): Fix[] => [
    changeTo(context, reference, spell({ ...reference, range: lines }), isSafe),
  ];
  const count = lineCountOf(document);
  const [low, high] = [Math.min(range.first, range.last), Math.max(range.first, range.last)];
  if (low > count || high === 0 || count === 0) return to(undefined, false);
  // `:120-13` may have lost a digit, and a range past the end may point at code that has moved.
  return to({ first: Math.max(low, 1), last: Math.min(high, count) }, range.first === 0 && high <= count);
}

export const atRange: FileRule = {
  id: 'reference/at-range',
  severity: 'error',
  kinds: LIVE_KINDS,
  check: reportsOf('range', fixesFor),
};
