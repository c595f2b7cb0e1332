import { isLiving } from '../../upkeep/memory-files';
import { FINISHED_ITEMS_KEPT, isTaskStack, surplusFinishedItems } from '../../upkeep/overdue';
import type { FileRule } from '../rule';
import { archiveFix, firstLineOf } from './archive-fix';

export const finishedItemsRule: FileRule = {
  id: 'memory/finished-items',
  severity: 'warning',
  kinds: ['memory'],
  *check(context) {
    const { project, file, document } = context;
    const surplus = isLiving(project.workspace, file) ? surplusFinishedItems(project, file) : [];
    const [first] = surplus;
    if (!first) return;
    const total = surplus.length + FINISHED_ITEMS_KEPT;
    yield {
      span: firstLineOf(document, first),
      severity: isTaskStack(project, file) ? undefined : 'info',
      message: {
        en: `PROJECTS.md lists ${total} finished items, which the agent reads again in every session. Keep the newest ${FINISHED_ITEMS_KEPT} and archive the rest.`,
        zh: `PROJECTS.md 列出了 ${total} 个已完成事项，智能体每次会话都要重读。请只保留最近 ${FINISHED_ITEMS_KEPT} 项，其余归档。`,
      },
      fixes: [archiveFix(context, surplus)],
    };
  },
};
