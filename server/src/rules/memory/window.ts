import { formatDay } from '../../language/dates';
import { isLiving, upkeepOf } from '../../upkeep/memory-files';
import { entriesOutsideWindow } from '../../upkeep/overdue';
import type { FileRule } from '../rule';
import { archiveFix, countOf, firstLineOf } from './archive-fix';

export const windowRule: FileRule = {
  id: 'memory/window',
  severity: 'warning',
  kinds: ['memory'],
  *check(context) {
    const { project, file, document } = context;
    const { workspace } = project;
    const old = isLiving(workspace, file) ? entriesOutsideWindow(workspace, file.path, document) : [];
    const [first] = old;
    if (!first) return;
    const { windowDays } = upkeepOf(workspace, file.path);
    const [date, count] = [formatDay(first.day), countOf(old)];
    yield {
      span: firstLineOf(document, first),
      message: {
        en: `The entry of ${date} is outside this file's window of ${windowDays} days, yet the agent reads it as recent. Archive ${old.length > 1 ? `the ${count.en} outside the window` : 'it'}.`,
        zh: `${date} 的记录已超出此文件 ${windowDays} 天的窗口，智能体却仍把它当作近况。请归档窗口之外的 ${count.zh}。`,
      },
      fixes: [archiveFix(context, old)],
    };
  },
};
