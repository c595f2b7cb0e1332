import { isLoneScript } from '../../references/stale/dead-paths';
import { oncePerCause } from '../reference/causes';
import { deadPathsOf } from '../reference/dead-path';
import { reportMissing } from '../reference/stale-advice';
import type { FileRule } from '../rule';

export const missingFile: FileRule = {
  id: 'skill/missing-file',
  severity: 'warning',
  kinds: ['skill', 'skill-reference'],
  check: oncePerCause(function* (context) {
    for (const { mention, place, successor, isBundled } of deadPathsOf(context)) {
      if (!isBundled) continue;
      const report = reportMissing(
        context,
        { span: mention.span, ...place, successor },
        {
          en: `This skill has no file "${mention.path}", so the agent will fail to open it.`,
          zh: `这个技能里没有文件“${mention.path}”，智能体无法打开它。`,
        },
      );
      yield isLoneScript(mention, place) ? { ...report, severity: 'info' } : report;
    }
  }),
};
