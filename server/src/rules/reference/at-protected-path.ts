import { MARKDOWN_KINDS } from '../../common/kinds';
import type { FileRule } from '../rule';
import { removal, settledReferences } from './at-problems';

export const atProtectedPath: FileRule = {
  id: 'security/at-protected-path',
  severity: 'error',
  kinds: MARKDOWN_KINDS,
  *check(context) {
    for (const reference of settledReferences(context)) {
      const { problem, span } = reference;
      if (problem?.kind === 'protected') yield { span, message: problem.message, fixes: [removal(context, reference)] };
    }
  },
};
