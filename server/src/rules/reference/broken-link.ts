import { INSTRUCTION_KINDS } from '../../common/kinds';
import { excerpt } from '../../common/message';
import { brokenLinksIn } from '../../references/stale/broken-links';
import type { FileRule } from '../rule';
import { oncePerCause } from './causes';
import { isBeingTyped, reportMissing } from './stale-advice';

export const brokenLink: FileRule = {
  id: 'reference/broken-link',
  severity: 'warning',
  kinds: [...INSTRUCTION_KINDS, 'skill', 'skill-reference', 'subagent', 'command', 'spec', 'doc', 'memory'],
  check: oncePerCause(function* (context) {
    for (const { link, ...missing } of brokenLinksIn(context.project.workspace, context.file, context.document)) {
      if (isBeingTyped(context, link.span)) continue;
      const target = excerpt(link.path, 100);
      yield reportMissing(
        context,
        { ...missing, span: link.span, form: 'link' },
        {
          en: `The link to "${target}" leads nowhere, so the agent cannot follow it.`,
          zh: `指向“${target}”的链接已失效，智能体无法打开它。`,
        },
      );
    }
  }),
};
