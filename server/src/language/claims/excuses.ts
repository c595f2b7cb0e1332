import { isAsking, isTelling, type Reading } from './claims';
import { overlapOf } from './overlap';

/** The upper rule leaves room for the lower one, whatever else the two say. */
export function isExcused(above: Reading, below: Reading): boolean {
  if (above.markers.has('defer')) return true;
  const exceptions = above.exceptions.filter((term) => isTelling(term) && !isAsking(term));
  return overlapOf(exceptions, [...below.terms, ...below.setting]).shared >= 0.9;
}
