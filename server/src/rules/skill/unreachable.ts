import type { FileRule } from '../rule';
import { isSwitchedOn } from './fields';

export const unreachable: FileRule = {
  id: 'skill/unreachable',
  severity: 'info',
  kinds: ['skill', 'command'],
  *check({ document }) {
    const field = document.field('user-invocable');
    if (!field || !/^["']?(?:false|no|off|0)\b/i.test(field.raw) || !isSwitchedOn(document, 'disable-model-invocation'))
      return;
    yield {
      span: { start: field.keySpan.start, end: field.valueSpan.end },
      message: {
        en: 'With "user-invocable: false" and "disable-model-invocation: true", neither you nor the model can start this. Remove one of the two.',
        zh: '同时设置“user-invocable: false”和“disable-model-invocation: true”后，你和模型都无法启动它。请删除其中一个。',
      },
    };
  },
};
