import { formatCount, joinMessages, type Message } from '../../common/message';
import { dayAt } from '../../language/dates';
import { entriesToFreeRoom, NEAR_SHARE, type Usage, usageOf } from '../../upkeep/memory-limits';
import type { FileRule } from '../rule';
import { archiveFix } from './archive-fix';

const UNITS = { characters: '个字符', lines: '行' };
const REMEDY = { en: 'Merge entries, or archive the oldest.', zh: '请合并记录，或归档最早的记录。' };

function describe({ agent: { name }, limit, used }: Usage): Message {
  const [count, size] = [formatCount(used), formatCount(limit.size)];
  const state = {
    en: `This file has ${count} ${limit.unit}, and ${name}'s limit is ${size}.`,
    zh: `此文件有 ${count} ${UNITS[limit.unit]}，而 ${name} 的上限是 ${size}。`,
  };
  const effect =
    limit.effect === 'cuts'
      ? { en: 'Past it, text is cut.', zh: '超出后内容会被截断。' }
      : used > limit.size
        ? { en: 'It still loads whole, but nothing new can be saved.', zh: '文件仍会完整加载，但无法再保存新的记忆。' }
        : { en: 'Past it, nothing new can be saved.', zh: '达到上限后将无法保存新的记忆。' };
  return joinMessages(state, effect, REMEDY);
}

export const limitRule: FileRule = {
  id: 'memory/limit',
  severity: 'info',
  kinds: ['memory'],
  *check(context) {
    const { project, file, document } = context;
    const usage = usageOf(project, file);
    if (!usage || usage.used < usage.limit.size * NEAR_SHARE) return;
    const oldest = entriesToFreeRoom(document, usage, dayAt(project.workspace.host.now()));
    yield {
      span: document.firstLine,
      message: describe(usage),
      severity: usage.used > usage.limit.size ? 'warning' : 'info',
      agents: [usage.agent],
      fixes: oldest.length > 0 ? [archiveFix(context, oldest)] : [],
    };
  },
};
