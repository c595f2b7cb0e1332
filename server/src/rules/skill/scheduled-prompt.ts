import type { Message } from '../../common/message';
import { isFileName } from '../../references/stale/mentions';
import type { FileRule } from '../rule';
import { jobsOf, promptOf } from './jobs';
import { jsonTreeOf, spanOfNode } from './json-nodes';
import { hasSteps } from './steps';

const NOT_JSON: Message = {
  en: 'This file is not valid JSON, so its jobs cannot be read. Correct the syntax.',
  zh: '此文件不是有效的 JSON，因此无法读取其中的任务。请修正语法。',
};

function isPath(word: string): boolean {
  if (word.includes('//') || word.endsWith('SKILL.md') || !word.includes('/')) return false;
  return /^(?:~|\.{1,2})\/|^\/[\w.-]+\/|.\/$/.test(word) || isFileName(word.replace(/\.$/, ''));
}

function excessIn(prompt: string): Message | undefined {
  if (hasSteps(prompt)) return { en: 'steps', zh: '执行步骤' };
  return prompt.split(/[\s`"'(),，。；：（）]/).some(isPath) ? { en: 'a path', zh: '路径' } : undefined;
}

export const scheduledPrompt: FileRule = {
  id: 'skill/scheduled-prompt',
  severity: 'info',
  kinds: ['schedule'],
  *check({ document }) {
    if (!document.isTooLarge && document.text.trim() && !jsonTreeOf(document))
      yield { span: document.firstLine, severity: 'warning', message: NOT_JSON };
    for (const prompt of jobsOf(document).flatMap((job) => promptOf(job) ?? [])) {
      const excess = excessIn(prompt.value);
      if (!excess) continue;
      yield {
        span: spanOfNode(prompt),
        message: {
          en: `This scheduled prompt holds ${excess.en}, which no other session sees or keeps up to date. Move the details into a skill and leave only the phrase that triggers it.`,
          zh: `这条定时提示词里写了${excess.zh}，其他会话既看不到也不会更新这些内容。请把细节移到技能里，只留下触发短语。`,
        },
      };
    }
  },
};
