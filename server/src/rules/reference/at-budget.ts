import { attachFromDisk } from '../../references/attachment';
import { admit, budgetOf, contextWindowOf } from '../../references/budget';
import { isPatch, recentPatchNow } from '../../references/patches';
import { placeOf } from '../../references/place';
import type { FileRule } from '../rule';
import { removal, settledReferences } from './at-problems';

const PATCH_MAX_AGE_MS = 15_000;

/** Web pages are not counted: they are fetched only when the user expands. */
export const atBudget: FileRule = {
  id: 'size/at-references',
  severity: 'warning',
  kinds: ['prompt'],
  *check(context) {
    const { workspace } = context.project;
    const place = placeOf(workspace, context.file.path);
    const costs = admit(settledReferences(context)).admitted.flatMap((reference) => {
      const attempt = isPatch(reference)
        ? recentPatchNow(place, reference, PATCH_MAX_AGE_MS)
        : attachFromDisk(place, reference);
      return attempt && 'text' in attempt ? [{ reference, tokens: attempt.tokens() }] : [];
    });
    const { status, message, largest } = budgetOf(costs, contextWindowOf(workspace));
    if (!message || !largest) return;
    yield {
      span: largest.span,
      message,
      severity: status === 'refused' ? 'error' : undefined,
      fixes: [removal(context, largest)],
    };
  },
};
