import { overlaps } from '../common/span';
import type { Edit } from '../workspace/changes';
import type { Finding } from './rule';

/** The edits of every safe fix, less any fix that would touch text that an earlier one edits. */
export function safeEditsFor(findings: readonly Finding[]): Edit[] {
  const taken = new Map<string, Edit[]>();
  const collides = ({ path, span }: Edit): boolean =>
    taken.get(path)?.some((other) => overlaps(other.span, span) || other.span.start === span.start) ?? false;
  for (const { fixes, suppressedBy } of findings) {
    const changes = suppressedBy ? [] : (fixes?.find(({ isSafe }) => isSafe)?.changes() ?? []);
    const edits = changes.filter((change) => change.kind === 'edit');
    if (edits.length < changes.length || edits.some(collides)) continue;
    for (const edit of edits) taken.set(edit.path, [...(taken.get(edit.path) ?? []), edit]);
  }
  return [...taken.values()].flat();
}
